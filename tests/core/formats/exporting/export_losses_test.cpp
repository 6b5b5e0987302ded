#include "core/edit/cells/painting.h"
#include "core/formats/registry.h"
#include "core/starter/starter_art.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace tilewright {

class ExportLossesTest : public QObject {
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

private slots:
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

TW_REGISTER_TEST(ExportLossesTest)

} // namespace tilewright

#include "export_losses_test.moc"
