#include "core/edit/cells/painting.h"
#include "core/formats/losses.h"
#include "core/formats/registry.h"
#include "core/starter/starter_art.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"

namespace tilewright {

class LossesTest : public QObject {
    Q_OBJECT

    static bool warnsOfTheEdge(const QString& format, Outside outside, CellPos painted) {
        Map map = starterMap({5, 4});
        map.outside = outside;
        paintCells(map, map.layers[0].id, CellSet(painted), Cell::ofTerrain(starter::grass));
        const ScratchFolder folder;
        Task task;
        return writeMap(map, folder.path("level.out"), task, format) &&
               task.warnings().join(u' ').contains("map's edge");
    }

    static QString lossesOf(const Map& map, const QString& format) {
        return lossWarning(map, *formatWithId(format)).section(": ", 1);
    }

private slots:
    void aFormatThatDeclaresNothingLosesEverythingAndOursNothing() {
        QCOMPARE(lossesOf(showcaseMap(), "twmap"), "");
        QCOMPARE(lossWarning(showcaseMap(), {.name = "New"}),
                 "The New export cannot hold: layers above the bottom one; plain tiles; terrain "
                 "rules; animation; collision; objects; properties.");
    }

    void stampsAreMissedOnlyWhereAMapIsOpenedAgain() {
        Map map = starterMap({3, 3});
        map.tileset.stamps = {{"Lawn", {{Cell::ofTerrain(starter::grass)}}}};
        QCOMPARE(lossesOf(map, "tmx"), "saved stamps.");
        QCOMPARE(lossesOf(map, "godot4"), "");
    }

    void aPictureNamesArtThatItsEdgeCutsOff() {
        Map map = starterMap({3, 3});
        const auto isCut = [&] { return lossesOf(map, "png").contains("cut off"); };
        paintCells(map, map.layers[0].id, CellSet(CellPos{1, 0}), Cell::ofTerrain(starter::grass));
        map.layers[0].offset = {32, 5};
        QVERIFY(!isCut());
        map.layers[0].offset = {33, 0};
        QVERIFY(isCut());
        map.layers[0].visible = false;
        QVERIFY(!isCut());

        const Cell prop = Cell::ofTile({map.tileset.sheets[0].id, {}});
        map.layers[0] = {.id = LayerId{1}};
        map.editGrid(LayerId{1})->set({0, 0}, prop);
        QVERIFY(!isCut());
        map.tileset.sheets[0].drawOffset = {0, -1};
        QVERIFY(isCut());

        MapObject object{
            .shape = ObjectShape::Tile, .position = {70, 0}, .size = {32, 32}, .tile = prop};
        map.layers[0].content = ObjectLayer{{object}};
        QVERIFY(isCut());
        map.layers[0].content = ImageLayer{{":/art/props.png"}};
        QVERIFY(isCut());
    }

    void aRuleForTheOutsideIsNamedWhereItIsLostAndMatters() {
        for (const char* godot : {"godot3", "godot4"}) {
            QVERIFY(warnsOfTheEdge(godot, Outside::Joined, {4, 2}));
            QVERIFY(warnsOfTheEdge(godot, Outside::Wrap, {2, 3}));
            QVERIFY(!warnsOfTheEdge(godot, Outside::Joined, {2, 2}));
            QVERIFY(!warnsOfTheEdge(godot, Outside::Open, {0, 0}));
        }
        QVERIFY(warnsOfTheEdge("ldtk", Outside::Wrap, {0, 2}));
        QVERIFY(!warnsOfTheEdge("ldtk", Outside::Joined, {0, 2}));
    }
};

TW_REGISTER_TEST(LossesTest)

} // namespace tilewright

#include "losses_test.moc"
