#include "core/edit/cells/painting.h"
#include "core/edit/tileset/tileset_change.h"
#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace tilewright {

class TilesetChangeTest : public QObject {
    Q_OBJECT

private slots:
    void cellsOutliveTheirTerrainAndFollowItsNewRules() {
        Map painted = starterMap({9, 9});
        const LayerId layer = painted.layers[0].id;
        paintCells(painted, layer, CellSet(CellRect{1, 1, 3, 3}), Cell::ofTerrain(starter::grass));
        paintCells(painted, layer, CellSet(CellRect{4, 1, 3, 3}), Cell::ofTerrain(starter::sand));

        Map map = painted;
        changeTileset(map, {});
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(map, "a.twmap"));
        QVERIFY(folder.load("a.twmap") == map);
        changeTileset(map, painted.tileset);
        QVERIFY(map == painted);

        Tileset other = painted.tileset;
        other.editTerrain(starter::grass)->joins.anything = true;
        other.editTerrain(starter::sand)->family = Family::Edge;
        changeTileset(map, other);
        QVERIFY(*map.grid(layer) != *painted.grid(layer));
        QCOMPARE(countShapes(map).differing, 0);
    }
};

TW_REGISTER_TEST(TilesetChangeTest)

} // namespace tilewright

#include "tileset_change_test.moc"
