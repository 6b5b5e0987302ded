#include "core/edit/cells/selection.h"
#include "core/edit/objects/objects.h"
#include "core/formats/native/map_text.h"
#include "core/io/files.h"
#include "core/look/rules/rule_engine.h"
#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "tests/support/suite.h"

namespace tilewright {
namespace {

Result<Map> builtSample(const QString& name) {
    const QString path = QStringLiteral(":/samples/%1.twmap").arg(name);
    TW_ASSIGN(QByteArray text, readFile(path));
    Task task;
    return native::readMapText(std::move(text), native::Extent::File, path, task);
}

} // namespace

class BuiltSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void theyUseTodaysArtAndHaveRightBordersAndAPlayer() {
        for (const char* name : {"village", "dungeon"}) {
            const Result<Map> map = builtSample(name);
            TW_VERIFY_OK(map);
            QCOMPARE(map->tileset.terrains, starterTileset().terrains);
            QCOMPARE(map->tileset.sheets.first(), starterTileset().sheets.first());
            QVERIFY(std::ranges::any_of(map->layers, [&](const Layer& layer) {
                return !RuleEngine(*map, layer.id).tilesIn(map->bounds()).empty();
            }));
            QCOMPARE(countShapes(*map).differing, 0);
            QCOMPARE(std::ranges::count(objectsOn(*map, map->layers.last().id), QString("Player"),
                                        &MapObject::name),
                     1);
        }
    }

    void everyDungeonObjectStandsOnOneFloor() {
        const Map map = builtSample("dungeon").value();
        const LayerId objects = map.layers.last().id;
        const CellPos start = map.cellAt(objectsOn(map, objects).first().position);
        QVERIFY(map.grid(map.layers[0].id)->at(start).holds(starter::dungeonFloor));
        const CellSet floor = cellsOfKind(map, {map.layers[0].id, start}).value();
        QCOMPARE(objectsOnCells(map, objects, floor).size(), objectsOn(map, objects).size());
    }
};

TW_REGISTER_TEST(BuiltSamplesTest)

} // namespace tilewright

#include "built_samples_test.moc"
