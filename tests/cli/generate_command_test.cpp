#include "core/formats/registry.h"
#include "core/generate/generator.h"
#include "core/look/layer_usage.h"
#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tilewright {

class GenerateCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Task m_task;

    QString path() const { return m_folder.filePath("level.twmap"); }
    int exitCodeOf(const QString& options) const {
        return runCli(QStringList{"generate", path()} + options.split(u' ')).exitCode;
    }

private slots:
    void init() { TW_VERIFY_OK(writeMap(starterMap({70, 31}), path(), m_task)); }

    void eachKindReplacesThePatternBefore() {
        for (const GeneratorInfo& info : generators) {
            QCOMPARE(
                exitCodeOf(QString("--terrain wall --seed 7 --density 0.6 --kind ") + info.key), 0);
            const Map map = readMap(path(), m_task).value();
            CellSet painted;
            map.grid(map.layers[0].id)->forEachFilledCell([&](CellPos pos, Cell cell) {
                QVERIFY(cell.holds(starter::wall));
                painted.add(pos);
            });
            const GeneratorSettings settings{info.kind, 7, 600'000, info.usualFeatureSize};
            QVERIFY(painted == generate(CellSet(map.bounds()), settings, m_task).value());
            QCOMPARE(countShapes(map).differing, 0);
        }
    }

    void islandsTakeSeveralTerrainsByHeight() {
        QCOMPARE(
            exitCodeOf("--kind islands --ground Water --terrain Sand --inland Grass --peaks Cliff"),
            0);
        const Map map = readMap(path(), m_task).value();
        QCOMPARE(countShapes(map).terrainCells, map.size.area());
        QCOMPARE(usageOf(map.layers).terrains.count(), 4U);
        QCOMPARE(exitCodeOf("--kind maze --terrain Wall --peaks Cliff"), 2);
    }

    void mistakesLeaveTheMapAlone() {
        const Map before = readMap(path(), m_task).value();
        for (const char* options :
             {"--terrain 0", "--kind maze", "--terrain 0 --kind forest",
              "--terrain 0 --kind maze --seed x", "--terrain 0 --kind noise --density 1.5",
              "--terrain 0 --kind noise --density nan", "--terrain 0 --kind maze --feature-size 0"})
            QCOMPARE(exitCodeOf(options), 2);
        QCOMPARE(exitCodeOf("--terrain lava --kind maze"), 1);
        QCOMPARE(exitCodeOf("--terrain 0 --kind maze --layer 4"), 1);
        QVERIFY(readMap(path(), m_task).value() == before);
    }
};

TW_REGISTER_TEST(GenerateCommandTest)

} // namespace tilewright

#include "generate_command_test.moc"
