#include "core/art/sheet_image.h"
#include "core/import/sheet_conversion.h"
#include "core/import/sheet_import.h"
#include "tests/support/image_difference.h"
#include "tests/support/map_picture.h"
#include "tests/support/sheet_samples.h"
#include "tests/support/suite.h"

namespace tilewright {
namespace {

Terrain convertedTerrain(const Terrain& terrain, const QString& layout) {
    return terrainOfImage(convertTerrains({terrain}, layout).value(), layout,
                          terrain.art.grid.tileSize.width(), terrain.art.frames);
}

QString drawingDifference(const Terrain& actual, const Terrain& expected, qint64 milliseconds = 0) {
    return imageDifference(renderMap(mapOfEveryShape(actual), milliseconds),
                           renderMap(mapOfEveryShape(expected), milliseconds));
}

} // namespace

class SheetConversionTest : public QObject {
    Q_OBJECT

private slots:
    void everyCompleteBlobLayoutDrawsTheSameMap() {
        const Terrain xp = terrainOfImage(numberedImage({48, 32}), "xp", 8, 2);
        int tried = 0;
        for (const SheetLayout& layout : sheetLayouts()) {
            if (layout.family != Family::Blob || layout.assembly != Assembly::Tiles)
                continue;
            const Terrain whole = convertedTerrain(xp, layout.key);
            QCOMPARE(layout.key + drawingDifference(whole, xp), layout.key);
            QCOMPARE(layout.key + drawingDifference(whole, xp, xp.frameMilliseconds), layout.key);
            QCOMPARE(layout.key + drawingDifference(convertedTerrain(whole, "xp"), xp), layout.key);
            QCOMPARE(conversionLoss({xp}, layout.key), "");
            ++tried;
        }
        QCOMPARE(tried, 10);
    }

    void fiveKindsOfQuarterSurviveEveryCompactLayoutAndTheDualGrid() {
        const Terrain floor = terrainOfImage(numberedImage({16, 24}), "vx_floor", 8);
        for (const char* layout :
             {"xp", "wolf", "mini_5x1", "corner_4x4", "gm16_6x3", "lpc_3x6", "lpc_3x7"}) {
            const Terrain other = convertedTerrain(floor, layout);
            QCOMPARE(layout + drawingDifference(other, floor), layout);
            QCOMPARE(layout + drawingDifference(convertedTerrain(other, "vx_floor"), floor),
                     layout);
        }
    }

    void variantsFillTheSpareTilesOfALayout() {
        const QImage sheet = numberedImage({24, 48});
        Terrain lpc = terrainOfImage(sheet, "lpc_3x6", 8);
        for (int column = 0; column < 3; ++column)
            lpc.art.tiles.append({15, {column, 5}, 0.15, {}});
        const QImage taller = convertTerrains({lpc}, "lpc_3x7").value();
        QCOMPARE(imageDifference(taller.copy(0, 40, 24, 8), sheet.copy(0, 40, 24, 8)), "");
        QVERIFY(!conversionLoss({lpc}, "lpc_3x7").contains("Variants"));
        QVERIFY(conversionLoss({lpc}, "corner_4x4").contains("Variants"));

        const QImage packed = numberedImage({64, 48});
        QCOMPARE(imageDifference(convertTerrains({terrainOfImage(packed, "blob_8x6_packed", 8)},
                                                 "blob_8x6_packed")
                                     .value(),
                                 packed),
                 "");
    }

    void aFlowerOnTheFillStaysWholeOnTheDualGrid() {
        QImage sheet = numberedImage({24, 40});
        copyPixels(sheet, {8, 16, 8, 8}, sheet, {0, 32});
        const QRect flower(3, 3, 2, 2);
        copyPixels(blankImage({8, 8}), flower, sheet, {3, 35});
        Terrain xp = terrainOfImage(sheet, "xp", 8);
        xp.art.tiles.append({0, {0, 4}, 0.15, {}});
        const QImage lpc = convertTerrains({xp}, "lpc_3x6").value();
        QImage expected = lpc.copy(8, 24, 8, 8);
        copyPixels(blankImage({8, 8}), flower, expected, flower.topLeft());
        QCOMPARE(imageDifference(lpc.copy(0, 40, 8, 8), expected), "");
    }

    void animatedTerrainsTakeTheBlocksThatHaveFrames() {
        const Terrain water = terrainOfImage(numberedImage({48, 24}), "vx_floor", 8, 3);
        const QList<Terrain> waters(3, water);
        // The third and fourth blocks of an A1 sheet are still; the fifth lies at column 8.
        QCOMPARE(convertTerrains(waters, "vx_a1").value().copy(64, 0, 48, 24),
                 numberedImage({48, 24}));
        QVERIFY(!conversionLoss(waters, "vx_a1").contains("Frames"));
        QVERIFY(conversionLoss(waters, "vx_a2").contains("Frames"));
    }

    void aPoorerLayoutIsWarnedOf() {
        const Terrain xp = terrainOfImage(numberedImage({24, 32}), "xp", 8);
        QVERIFY(!conversionLoss({xp}, "vx_floor").isEmpty());
        QVERIFY(!conversionLoss({xp}, "edge_4x4").isEmpty());
    }

    void aContainerIsFilledInOrderAndNoFurther() {
        const Terrain floor = terrainOfImage(numberedImage({16, 24}), "vx_floor", 8);
        const auto sheet = convertTerrains(QList<Terrain>(9, floor), "vx_a2");
        TW_VERIFY_OK(sheet);
        QCOMPARE(sheet->size(), QSize(128, 96));
        QCOMPARE(sheet->copy(0, 24, 16, 24), numberedImage({16, 24}));
        QVERIFY(!convertTerrains(QList<Terrain>(33, floor), "vx_a2"));
    }

    void anOwnLayoutNeedsNothingButTheMap() {
        const QImage sheet = numberedImage({96, 32});
        SheetLayout own = *findLayout("godot_12x4");
        own.key = "mine.twlayout";
        const Terrain custom = terrainOfBlock({own, {}, 1}, embeddedPng(sheet), {{8, 8}});
        QCOMPARE(custom.art.layout, customLayoutKey);
        QCOMPARE(drawingDifference(custom, terrainOfImage(sheet, "godot_12x4", 8)), "");
    }

    void templatesOfOneFamilyDrawAlike() {
        const Terrain xp = terrainOfImage(sheetTemplate("xp", {16, 16}).value(), "xp", 16);
        for (const char* layout : {"vx_floor", "cr31_7x7", "corner_4x4"}) {
            const Terrain other =
                terrainOfImage(sheetTemplate(layout, {16, 16}).value(), layout, 16);
            QCOMPARE(layout + drawingDifference(other, xp), layout);
        }
        QVERIFY(!sheetTemplate("xp", {15, 15}));
    }
};

TW_REGISTER_TEST(SheetConversionTest)

} // namespace tilewright

#include "sheet_conversion_test.moc"
