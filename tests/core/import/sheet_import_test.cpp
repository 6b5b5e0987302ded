#include "core/art/sheet_image.h"
#include "core/import/detect/detection.h"
#include "core/import/sheet_conversion.h"
#include "core/import/sheet_import.h"
#include "tests/support/sheet_samples.h"
#include "tests/support/suite.h"

namespace tilewright {
namespace {

Tileset importedAs(const QImage& sheet, const SheetHints& hints, Tileset tileset = {}) {
    const SheetImport request{{"/art/lake.png", {}, {}}, choosePlan(sheet, hints, {}).value(), {}};
    importSheet(tileset, request, sheet).value();
    return tileset;
}

} // namespace

class SheetImportTest : public QObject {
    Q_OBJECT

private slots:
    void anA1SheetGivesWaterThatJoinsItsFalls() {
        const Tileset tileset =
            importedAs(sheetTemplate("vx_a1", {16, 16}).value(), {.layout = "vx_a1"});
        QCOMPARE(tileset.terrains.size(), 16);
        const Terrain& sea = tileset.terrains[0];
        const Terrain& fall = tileset.terrains[5];
        QCOMPARE(sea.playedFrames(), QList({0, 1, 2, 1}));
        QCOMPARE(fall.family, Family::Waterfall);
        QCOMPARE(fall.playedFrames(), QList({0, 1, 2}));
        QVERIFY(sea.isJoinedTo(Cell::ofTerrain(fall.id)) &&
                fall.isJoinedTo(Cell::ofTerrain(sea.id)));
        QVERIFY(!sea.isJoinedTo(Cell::ofTerrain(tileset.terrains[4].id)));
    }

    void blankBlocksAreLeftOut() {
        QImage sheet = sheetTemplate("vx_a4", {16, 16}).value();
        copyPixels(blankImage({32, 48}), {0, 0, 32, 48}, sheet, {32, 0});
        const Tileset tileset = importedAs(sheet, {.layout = "vx_a4"});
        QCOMPARE(tileset.terrains.size(), 47);
        QVERIFY((tileset.terrains[1].art.origin == TilePos{4, 0}));
        QCOMPARE(tileset.terrains[0].maker.wallRole, WallRole::Top);
        QCOMPARE(tileset.terrains[7].maker.wallRole, WallRole::Side);
    }

    void aOneTileHighXpStripIsAnAnimatedTile() {
        const Terrain strip =
            importedAs(numberedImage({128, 32}), {.layout = "xp", .tileSize = QSize(32, 32)})
                .terrains[0];
        QCOMPARE(strip.art.layout, singleLayoutKey);
        QCOMPARE(strip.art.frames, 4);
    }

    void namesStayDistinct() {
        const QImage sheet = sheetTemplate("xp", {16, 16}).value();
        const Tileset twice = importedAs(sheet, {}, importedAs(sheet, {}));
        QCOMPARE(twice.terrains[0].name, "lake");
        QCOMPARE(twice.terrains[1].name, "lake (2)");
    }

    void whatIsLeftOfASheetIsCounted() {
        const QImage sheet = numberedImage({40, 32});
        const auto plan = choosePlan(sheet, {.layout = "xp", .tileSize = QSize(8, 8)}, {});
        TW_VERIFY_OK(plan);
        QCOMPARE(leftoverTiles(sheet, *plan), 8);
        const Tileset plain = importedAs(sheet, {.layout = "plain", .tileSize = QSize(8, 8)});
        QVERIFY(plain.terrains.isEmpty());
        QCOMPARE(plain.sheets[0].tileCount, QSize(5, 4));
    }

    void aSheetOfTheWrongSizeIsRefusedWithTheRightOne() {
        for (const QSize size : {QSize(100, 128), QSize(96, 96), QSize(95, 127), QSize(64, 96)}) {
            const auto plan = choosePlan(numberedImage(size), {.layout = "xp"}, "water.png");
            QVERIFY2(!plan, qPrintable(QString::number(size.width())));
            QVERIFY(plan.error().text().startsWith("water.png") &&
                    plan.error().text().contains("96x128"));
        }
    }
};

TW_REGISTER_TEST(SheetImportTest)

} // namespace tilewright

#include "sheet_import_test.moc"
