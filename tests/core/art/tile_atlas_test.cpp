#include "core/art/sheet_image.h"
#include "core/art/tile_atlas.h"
#include "tests/support/image_difference.h"
#include "tests/support/sheet_samples.h"
#include "tests/support/suite.h"

#include <QImageWriter>
#include <QTemporaryDir>

namespace tilewright {
namespace {

Map mapWithTerrain(const Terrain& terrain, int tileSide = 8) {
    Map map = Map::blank({1, 1}, {tileSide, tileSide});
    map.tileset.terrains = {terrain};
    return map;
}

QImage firstPicture(const TileAtlas& atlas, int shape, int frame = 0) {
    return atlas.terrain({})->shapes[shape].variants[0].frames[frame];
}

} // namespace

class TileAtlasTest : public QObject {
    Q_OBJECT

private slots:
    void framesAndVariantsComeFromTheirPlaces() {
        const QImage sheet = numberedImage({48, 72});
        Terrain terrain = terrainOfImage(sheet, "xp", 8, 2);
        terrain.art.tiles = {{0, {1, 8}, 3, {}}, {0, {9, 9}, 1, {}}};
        terrain.art.variantBlocks = {{{0, 4}, 0}};
        const auto atlas = TileAtlas::build(mapWithTerrain(terrain));
        const ShapePictures& fill = atlas->terrain({})->shapes[0];
        QCOMPARE(fill.variants.size(), 3);
        QCOMPARE(fill.variants[0].frames[1], sheet.copy(32, 16, 8, 8));
        QCOMPARE(fill.variants[1].frames[1], sheet.copy(32, 64, 8, 8));
        QCOMPARE(fill.variants[2].frames[0], sheet.copy(8, 48, 8, 8));
        std::array<int, 3> picks{};
        for (int cell = 0; cell < 4000; ++cell)
            ++picks[fill.variantAt(1, {cell % 64, cell / 64})];
        QVERIFY(std::abs(picks[0] - 1000) < 100);
        QCOMPARE(picks[2], 0);
    }

    void pixelArtIsScaledCrisply() {
        const QImage sheet = numberedImage({24, 32});
        const auto atlas = TileAtlas::build(mapWithTerrain(terrainOfImage(sheet, "xp", 8), 24));
        QCOMPARE(imageDifference(firstPicture(*atlas, 0), sheet.copy(8, 16, 8, 8).scaled(24, 24)),
                 "");
    }

    void aTableHangsOverTheCellBelow() {
        const QImage sheet = numberedImage({16, 24});
        Terrain table = terrainOfImage(sheet, "vx_floor", 8);
        table.maker.table = true;
        const auto atlas = TileAtlas::build(mapWithTerrain(table));
        const ShapePictures& alone = atlas->terrain({})->shapes[46];
        QCOMPARE(firstPicture(*atlas, 46).copy(0, 4, 4, 2), sheet.copy(0, 12, 4, 2));
        QCOMPARE(firstPicture(*atlas, 46).copy(0, 6, 4, 2), sheet.copy(0, 20, 4, 2));
        QCOMPARE(alone.overhang.copy(4, 0, 4, 2), sheet.copy(12, 22, 4, 2));
        QVERIFY(isTransparent(alone.overhang, {0, 2, 8, 6}));
        // Under an inner corner, half-tile column 2 stays and column 3 becomes 1.
        QCOMPARE(firstPicture(*atlas, 15).copy(0, 4, 4, 2), sheet.copy(8, 12, 4, 2));
        QCOMPARE(firstPicture(*atlas, 15).copy(4, 4, 4, 2), sheet.copy(4, 12, 4, 2));
    }

    void anUnusableSheetGivesPlaceholdersThatShowEachShape() {
        Terrain missing = terrainOfImage({}, "xp", 32, 2);
        missing.art.image = {"/nowhere/water.png", {}, {}};
        for (const Terrain& terrain :
             {missing, terrainOfImage(numberedImage({96, 100}), "xp", 32, 2)}) {
            const auto atlas = TileAtlas::build(mapWithTerrain(terrain, 32));
            QVERIFY(atlas->terrain({})->missing);
            QCOMPARE(atlas->problems().size(), 1);
            QCOMPARE(atlas->problems()[0].file, terrain.art.image.path);
            for (int shape = 1; shape < 47; ++shape) {
                for (int other = 0; other < shape; ++other)
                    QVERIFY(firstPicture(*atlas, shape, 1) != firstPicture(*atlas, other, 1));
            }
        }
    }

    void onlyChangedFilesAreReadAgain() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("水 ground.PNG");
        const QImage sheet = numberedImage({24, 32});
        QVERIFY(sheet.save(path));
        Map map = mapWithTerrain(terrainOfImage({}, "xp", 8));
        map.tileset.terrains[0].art.image = {path, {}, {}};
        map.tileset.sheets = {{.image = {path, {}, {}}, .grid = {{8, 8}}}};
        const auto first = TileAtlas::build(map);
        QCOMPARE(first->files(), QStringList{path});

        QVERIFY(numberedImage({40, 48}).save(path));
        const auto kept = TileAtlas::build(map, first.get());
        QCOMPARE(kept->terrain({}), first->terrain({}));
        QVERIFY(kept->tile({{}, {4, 5}}).isNull());
        const auto grown = TileAtlas::build(map, first.get(), {path});
        QCOMPARE(grown->tileCount({}), QSize(5, 6));
        QCOMPARE(firstPicture(*grown, 20), firstPicture(*first, 20));
        QCOMPARE(grown->tile({{}, {2, 1}}), sheet.copy(16, 8, 8, 8));
    }

    void aCollectionTakesEachTileFromItsOwnImage() {
        const QImage picture = numberedImage({20, 30});
        Map map = Map::blank({1, 1});
        map.tileset.sheets = {{}};
        map.tileset.sheets[0].tiles[{0, 0}] = {.image = embeddedPng(picture)};
        map.tileset.sheets[0].tiles[{1, 0}] = {.image = embeddedPng(picture),
                                               .imageRect = {2, 3, 5, 7}};
        const auto atlas = TileAtlas::build(map);
        QCOMPARE(atlas->tile({{}, {0, 0}}), picture);
        QCOMPARE(atlas->tile({{}, {1, 0}}), picture.copy(2, 3, 5, 7));
        QVERIFY(atlas->tile({{}, {2, 0}}).isNull());
    }

    void aCutJpegIsRefused() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheet.jpg");
        QVERIFY(numberedImage({96, 128}).save(path));
        TW_VERIFY_OK(loadImage({path, {}, {}}));
        QVERIFY(QFile::resize(path, QFileInfo(path).size() - 100));
        QVERIFY(!loadImage({path, {}, {}}));
    }

    void imagesAreReadByContentAndCutOnesRefused() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheet.png");
        const QImage sheet = numberedImage({12, 12});
        const auto* colors = reinterpret_cast<const QRgb*>(sheet.constBits());
        const QList<QRgb> palette(colors, colors + sheet.sizeInBytes() / sizeof(QRgb));
        const QList<std::pair<QByteArray, QImage::Format>> kinds{{"png", QImage::Format_RGBA64},
                                                                 {"png", QImage::Format_Indexed8},
                                                                 {"bmp", QImage::Format_RGB32},
                                                                 {"webp", QImage::Format_RGB32}};
        for (const auto& [format, pixels] : kinds) {
            if (!QImageWriter::supportedImageFormats().contains(format))
                continue;
            QVERIFY(sheet.convertToFormat(pixels, palette).save(path, format.constData(), 100));
            const auto loaded = loadImage({path, {}, sheet.pixel(3, 4)});
            TW_VERIFY_OK(loaded);
            QImage expected = sheet;
            expected.setPixel(3, 4, 0);
            QCOMPARE(format + imageDifference(*loaded, expected).toUtf8(), format);
            QVERIFY(QFile::resize(path, QFileInfo(path).size() / 2));
            QVERIFY2(!loadImage({path, {}, {}}), format.constData());
        }
    }
};

TW_REGISTER_TEST(TileAtlasTest)

} // namespace tilewright

#include "tile_atlas_test.moc"
