#include "core/edit/cells/painting.h"
#include "core/terrain/resolver.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace tilewright {
namespace {

/// r is a roof, w a wall, t a wall top, s a wall side and g ground.
constexpr QLatin1String wallLetters("rwtsg");

Map mapWithWallKinds(CellSize size, WallRule rule) {
    Map map = Map::blank(size);
    map.wallRule = rule;
    map.tileset.terrains = {{.id = TerrainId{0}, .family = Family::Wall, .maker = {WallRole::Roof}},
                            {.id = TerrainId{1}, .family = Family::Wall, .maker = {WallRole::Wall}},
                            {.id = TerrainId{2}, .maker = {WallRole::Top}},
                            {.id = TerrainId{3}, .family = Family::Wall, .maker = {WallRole::Side}},
                            {.id = TerrainId{4}}};
    return map;
}

/// Paints the rows cell by cell, and gives each wall's shape (W + 2N + 4E + 8S, open) in hex.
QString wallShapes(WallRule rule, const QString& picture) {
    QStringList rows = picture.split(u' ');
    Map map = mapWithWallKinds({int(rows[0].size()), int(rows.size())}, rule);
    const LayerId layer = map.layers[0].id;
    CellSet(map.bounds()).forEach([&](CellPos pos) {
        if (const qsizetype kind = wallLetters.indexOf(rows[pos.y][pos.x]); kind >= 0)
            paintCells(map, layer, CellSet(pos), Cell::ofTerrain(static_cast<TerrainId>(kind)));
    });
    map.grid(layer)->forEachFilledCell([&](CellPos pos, Cell cell) {
        if (map.tileset.terrain(cell.terrain())->family == Family::Wall)
            rows[pos.y][pos.x] = QString::number(cell.shape(), 16).toUpper()[0];
    });
    return rows.join(u' ');
}

} // namespace

class WallRunsTest : public QObject {
    Q_OBJECT

private slots:
    void theMapsSidesJoinOnlyInVxAceAndItsTopNever() {
        QCOMPARE(wallShapes(WallRule::VxAce, "ww ww"), "22 88");
        QCOMPARE(wallShapes(WallRule::Mv, "ww ww"), "36 9C");
    }

    void aShorterRunWithTheSameTopJoinsOnlyInVxAceAndHasNoBottomThere() {
        QCOMPARE(wallShapes(WallRule::VxAce, ".rr. .rr. .r.."), ".36. .14. .9..");
        QCOMPARE(wallShapes(WallRule::Mv, ".rr. .rr. .r.."), ".77. .5D. .D..");
    }

    void aRunBesideATallerOneJoinsItButIsNotJoined() {
        QCOMPARE(wallShapes(WallRule::VxAce, ".r.. .rr. .rr."), ".7.. .56. .DC.");
        QCOMPARE(wallShapes(WallRule::Mv, ".r.. .rr. .r.."), ".7.. .5F. .D..");
        QCOMPARE(wallShapes(WallRule::Mv, ".w.. .ww. .w.."), ".7.. .5E. .D..");
    }

    void vxAceWallsJoinOtherWallsAndTopsButNotRoofs() {
        QCOMPARE(wallShapes(WallRule::VxAce, ".tsw."), ".tAE.");
        QCOMPARE(wallShapes(WallRule::VxAce, ".rwg."), ".FFg.");
    }

    void mvWallsNeedTheColumnBuiltAboveAndBelowAndEarlyOnesIgnoreTops() {
        QCOMPARE(wallShapes(WallRule::Mv, "t.. ts. t.."), "t.. tE. t..");
        QCOMPARE(wallShapes(WallRule::Mv, "t.. ts. g.."), "t.. tF. g..");
        QCOMPARE(wallShapes(WallRule::MvEarly, "t.. ts. t.."), "t.. tF. t..");
        QCOMPARE(wallShapes(WallRule::MvEarly, "r.. rs. r.."), "7.. 5E. D..");
    }

    void anyEditsLeaveEveryShapeAsTheRulesGiveIt() {
        QRandomGenerator random(3);
        for (const WallRule rule : {WallRule::VxAce, WallRule::Mv, WallRule::MvEarly}) {
            Map map = mapWithWallKinds({72, 72}, rule);
            for (int edit = 0; edit < 250; ++edit) {
                const int kind = random.bounded(6);
                const CellRect area{random.bounded(58, 72), random.bounded(58, 72),
                                    random.bounded(1, 7), random.bounded(1, 5)};
                paintCells(map, map.layers[0].id, CellSet(area),
                           kind == 5 ? Cell() : Cell::ofTerrain(static_cast<TerrainId>(kind)));
                QCOMPARE(countShapes(map).differing, 0);
            }
        }
    }

    void pinnedAndDistantWallsKeepWrongShapes() {
        Map map = mapWithWallKinds({8, 8}, WallRule::Mv);
        const LayerId layer = map.layers[0].id;
        const Cell stale = Cell::ofTerrain(TerrainId{1}, 0);
        fillCells(*map.editGrid(layer), CellSet(CellRect{1, 1, 5, 6}), stale);
        map.editGrid(layer)->set({1, 5}, stale.withPin(true));
        paintCells(map, layer, CellSet(CellPos{0, 0}), Cell::ofTerrain(TerrainId{4}));
        QCOMPARE(map.grid(layer)->at({1, 6}).shape(), 9);
        QCOMPARE(map.grid(layer)->at({1, 5}), stale.withPin(true));
        QCOMPARE(map.grid(layer)->at({2, 6}), stale);
    }
};

TW_REGISTER_TEST(WallRunsTest)

} // namespace tilewright

#include "wall_runs_test.moc"
