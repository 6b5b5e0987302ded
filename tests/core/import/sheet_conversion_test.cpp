#include "core/import/sheet_conversion.h"
#include "core/import/sheet_import.h"
#include "core/render/region_renderer.h"
#include "tests/core/import/sheet_samples.h"
#include "tests/support/image_difference.h"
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
