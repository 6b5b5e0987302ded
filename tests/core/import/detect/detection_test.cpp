#include "core/art/sheet_image.h"
#include "core/import/detect/detection.h"
#include "core/import/detect/shape_inference.h"
#include "core/import/sheet_conversion.h"
#include "core/import/sheet_import.h"
#include "tests/support/sheet_samples.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRandomGenerator>

namespace tilewright {
namespace {

/// Counts how often the right layout and grid come first, and among the first three.
struct DetectionTally {
    int sheets = 0;
    int first = 0;
    int amongThree = 0;

    void add(const QImage& image, const QString& layout, const SheetGrid& grid,
             const QString& name) {
        const QList<SheetPlan> plans = detectSheet(image).mid(0, 3);
        const auto right = std::ranges::find_if(plans, [&](const SheetPlan& plan) {
            return plan.layout == layout && plan.grid == grid;
        });
        ++sheets;
        amongThree += right != plans.end() ? 1 : 0;
        if (right != plans.end() && right == plans.begin())
            ++first;
        else
            qInfo().noquote() << "Missed" << name << "as" << layout << "for"
                              << plans.value(0).layout;
    }

    bool isGoodEnough() const {
        qInfo("%d sheets: %d right at first, %d among three", sheets, first, amongThree);
        return sheets > 0 && 100 * first >= 90 * sheets && 100 * amongThree >= 96 * sheets;
    }
};

QImage regridded(const QImage& sheet, const SheetGrid& from, const SheetGrid& to, QRgb gutter = 0) {
    const QSize count = from.tilesIn(sheet.size());
    const QRect tiles = pixelsOfTiles(to, {{}, count});
    QImage image(tiles.size() + 2 * QSize(to.margin, to.margin), QImage::Format_ARGB32);
    image.fill(gutter);
    for (int row = 0; row < count.height(); ++row) {
        for (int column = 0; column < count.width(); ++column) {
            const QImage tile = scaledTile(sheet.copy(from.tileRect({column, row})), to.tileSize);
            copyPixels(tile, tile.rect(), image, to.tileRect({column, row}).topLeft());
        }
    }
    return image;
}

QList<LabelledSheet> labelledAutotiles() {
    QList<LabelledSheet> sheets = labelledSheets();
    sheets.removeIf([](const LabelledSheet& sheet) { return sheet.blocks.isEmpty(); });
    return sheets;
}

QImage builtInSheet(const QString& name) {
    return loadImage({":/art/" + name + ".png", {}, {}}).value();
}

QImage builtInSheetAs(const QString& name, const QString& layout) {
    return convertTerrains({terrainOfImage(builtInSheet(name), "xp", 32)}, layout).value();
}

/// Blank but for these blocks: water in the animated ones, and other ground in the rest.
QImage sheetWithOnly(const QList<SheetBlock>& blocks, QSize tiles, const SheetGrid& grid) {
    QImage sheet = blankImage(pixelsOfTiles(grid, {{}, tiles}).size());
    QStringList grounds{"stone_path", "dirt"};
    for (const SheetBlock& block : blocks) {
        const QImage art = builtInSheet(block.frames > 1 ? "water" : grounds.takeFirst());
        const Terrain terrain = terrainOfImage(art, "xp", 32, block.frames);
        const QImage drawn = convertTerrain(terrain, block.layout, grid.tileSize).value();
        copyPixels(drawn, drawn.rect(), sheet, grid.tileRect(block.origin).topLeft());
    }
    return sheet;
}

QList<TilePos> originsOf(const QList<SheetBlock>& blocks) {
    QList<TilePos> origins;
    for (const SheetBlock& block : blocks)
        origins.append(block.origin);
    return origins;
}

} // namespace

class DetectionTest : public QObject {
    Q_OBJECT

private slots:
    void labelledSheetsAreRecognised() {
        TW_REQUIRE_SHARED();
        DetectionTally tally;
        for (const LabelledSheet& sheet : labelledAutotiles())
            tally.add(decodeImage(sheet.source()).value(), sheet.layout, sheet.grid, sheet.file);
        QVERIFY(tally.isGoodEnough());
    }

    void theirFramesKeysAndBlocksAreFound() {
        TW_REQUIRE_SHARED();
        QStringList wrong;
        for (const LabelledSheet& sheet : labelledAutotiles()) {
            const SheetPlan plan =
                choosePlan(decodeImage(sheet.source()).value(), {.layout = sheet.layout}, {})
                    .value_or(SheetPlan());
            const auto isFound = [&](TilePos origin) {
                return originsOf(plan.blocks).contains(origin);
            };
            if (plan.frames() != sheet.frames || plan.colorKey != sheet.colorKey ||
                !std::ranges::all_of(originsOf(sheet.blocks), isFound))
                wrong.append(sheet.file);
        }
        QCOMPARE(wrong.join(u' '), "");
    }

    void sheetsDerivedFromThemAreRecognised() {
        TW_REQUIRE_SHARED();
        QRandomGenerator random(3);
        const QList<std::pair<int, int>> gutters{{0, 1}, {1, 1}, {1, 2}, {2, 2}, {0, 2}, {2, 4}};
        DetectionTally tally;
        for (const LabelledSheet& sheet : labelledAutotiles()) {
            const QImage image = loadImage(sheet.source()).value();
            const QSize tile = sheet.grid.tileSize;
            const SheetGrid scaled{tile.width() >= 32 && random.bounded(2) == 0
                                       ? tile / 2
                                       : tile * random.bounded(2, 4)};
            tally.add(regridded(image, sheet.grid, scaled), sheet.layout, scaled,
                      sheet.file + " scaled");
            const auto [margin, spacing] = gutters[random.bounded(gutters.size())];
            const SheetGrid spaced{tile, margin, spacing};
            tally.add(regridded(image, sheet.grid, spaced, random.bounded(2) == 0 ? 0 : 0xff000000),
                      sheet.layout, spaced, sheet.file + " spaced");

            const Terrain terrain = terrainOfBlock(sheet.blocks[0], sheet.source(), sheet.grid);
            QList<SheetLayout> others = sheetLayouts();
            others.removeIf([&](const SheetLayout& other) {
                return other.family != terrain.family || other.key == terrain.art.layout ||
                       other.key == singleLayoutKey;
            });
            for (int count = 0; count < 3 && !others.isEmpty(); ++count) {
                const QString key = others.takeAt(random.bounded(others.size())).key;
                tally.add(convertTerrains({terrain}, key).value(), key, {tile}, sheet.file);
            }
        }
        QVERIFY(tally.isGoodEnough());
    }

    void everyTemplateIsRecognised() {
        for (const SheetLayout& layout : sheetLayouts()) {
            if (layout.tiles.size() > 2)
                QCOMPARE(detectSheet(sheetTemplate(layout.key, {32, 32}).value()).value(0).layout,
                         layout.key);
        }
        for (const char* key : {"vx_a1", "vx_a4", "rm2k_chipset"})
            QCOMPARE(detectSheet(sheetTemplate(key, {32, 32}).value()).value(0).layout, key);
        QCOMPARE(detectSheet(sheetTemplate("vx_a2", {32, 32}).value()).value(0).layout, "vx_floor");
    }

    void mostlyBlankMakerSheetsAreRecognised() {
        QStringList wrong;
        for (const SheetContainer& container : sheetContainers()) {
            QList<SheetBlock> places = container.blocksWithin(container.size);
            places.removeIf(
                [](const SheetBlock& block) { return block.layout.family == Family::Waterfall; });
            const QString key = container.blocks.size() == 1 ? places[0].layout.key : container.key;
            for (const QList<SheetBlock>& drawn :
                 {places.first(1), places.first(2), places.last(1)}) {
                for (const int side : {16, 32, 48}) {
                    const SheetGrid grid{{side, side}};
                    const SheetPlan plan =
                        detectSheet(sheetWithOnly(drawn, container.size, grid)).value(0);
                    if (plan.layout != key || plan.grid != grid ||
                        originsOf(plan.blocks) != originsOf(drawn))
                        wrong.append(
                            QString("%1 at %2 for %3").arg(key).arg(side).arg(plan.layout));
                }
            }
        }
        QCOMPARE(wrong.join(", "), "");
    }

    void makerSheetsAreFoundOnALargerCanvas() {
        const SheetGrid grid{{48, 48}};
        for (const char* key : {"vx_a1", "vx_a4", "rm2k_chipset"}) {
            const SheetContainer& container = *findContainer(key);
            const QList<SheetBlock> drawn = container.blocksWithin(container.size).first(2);
            for (const QSize spare : {QSize(0, 1), QSize(1, 0), QSize(0, 4)}) {
                const QImage sheet = sheetWithOnly(drawn, container.size + spare, grid);
                const SheetPlan plan = detectSheet(sheet).value(0);
                QCOMPARE(plan.layout, key);
                QVERIFY(plan.grid == grid);
                QVERIFY(originsOf(plan.blocks) == originsOf(drawn));
            }
        }
    }

    void fourLikeFloorsAreNoWater() {
        const QImage floor = builtInSheetAs("dirt", "vx_floor");
        QImage sheet = blankImage({512, 384});
        for (int index = 0; index < 4; ++index)
            copyPixels(floor, floor.rect(), sheet, {64 * index, 0});
        QCOMPARE(detectSheet(sheet).value(0).layout, "vx_floor");
    }

    void linesDrawnOnTilesAreNoGutters() {
        for (const int side : {32, 64}) {
            const SheetGrid grid{{side, side}};
            QImage sheet = regridded(builtInSheetAs("stone_path", "godot_12x4"), {}, grid);
            QPainter painter(&sheet);
            painter.setPen(Qt::blue);
            for (int tile = 0; tile < 48; ++tile)
                painter.drawRect(grid.tileRect({tile % 12, tile / 12}).adjusted(0, 0, -1, -1));
            painter.end();
            const SheetPlan plan = detectSheet(sheet).value(0);
            QCOMPARE(plan.layout, "godot_12x4");
            QVERIFY(plan.grid == grid);
        }
    }

    void onlyTexturedArtShowsWideExtrusion() {
        const SheetGrid extruded{{16, 16}, 4, 8};
        const SheetGrid plain{{24, 24}};
        // Stretches the rims of the tiles, as a tool does by 4 and an artist with flat colours by
        // more.
        const auto withRims = [&](int rim) {
            const int inner = 24 - 2 * rim;
            const QImage art =
                regridded(builtInSheetAs("stone_path", "godot_12x4"), {}, {{inner, inner}});
            const auto source = [&](int at) {
                return at / 24 * inner + std::clamp(at % 24 - rim, 0, inner - 1);
            };
            QImage sheet = blankImage({12 * 24, 4 * 24});
            for (int y = 0; y < sheet.height(); ++y) {
                for (int x = 0; x < sheet.width(); ++x)
                    sheet.setPixel(x, y, art.pixel(source(x), source(y)));
            }
            return sheet;
        };
        QVERIFY(detectSheet(withRims(4)).value(0).grid == extruded);
        QVERIFY(detectSheet(withRims(6)).value(0).grid == plain);
    }

    void framesAreToldFromPackedTerrains() {
        const SheetPlan water = detectSheet(builtInSheet("water")).value(0);
        QCOMPARE(water.frames(), 4);
        QCOMPARE(water.blocks.size(), 1);
        QImage packed = blankImage({3 * 64, 96});
        copyPixels(builtInSheetAs("grass", "vx_floor"), packed.rect(), packed, {});
        copyPixels(builtInSheetAs("dirt", "vx_floor"), packed.rect(), packed, {64, 0});
        const SheetPlan two = detectSheet(packed).value(0);
        QCOMPARE(two.frames(), 1);
        QVERIFY((originsOf(two.blocks) == QList<TilePos>{{0, 0}, {2, 0}}));
    }

    void magentaIsTheKeyOfAnOpaqueSheet() {
        QImage sheet(96, 128, QImage::Format_RGB32);
        sheet.fill(Qt::magenta);
        QPainter(&sheet).drawImage(0, 0, builtInSheet("hedge"));
        QVERIFY(detectSheet(sheet).value(0).colorKey == 0xffff00ff);
    }

    void otherPicturesGiveNoCandidate() {
        QRandomGenerator random(5);
        QVERIFY(detectSheet(builtInSheet("props")).isEmpty());
        for (const QSize size : {QSize(96, 128), QSize(64, 96), QSize(64, 64), QSize(384, 128),
                                 QSize(128, 32), QSize(256, 192), QSize(1, 1)}) {
            QImage noise(size, QImage::Format_RGB32);
            for (int y = 0; y < size.height(); ++y)
                random.fillRange(reinterpret_cast<quint32*>(noise.scanLine(y)), size.width());
            noise = noise.convertToFormat(QImage::Format_RGB888);
            const QImage clouds =
                noise.scaled(9, 9).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            QImage flat = noise;
            flat.fill(Qt::darkGreen);
            int kind = 0;
            for (const QImage& picture :
                 {noise, clouds, flat, blankImage(size), numberedImage(size)}) {
                QVERIFY2(detectSheet(picture).isEmpty(),
                         qPrintable(QString("%1 wide, kind %2").arg(size.width()).arg(kind)));
                ++kind;
            }
        }
    }

    void aShuffledSheetIsPutInOrder() {
        QRandomGenerator random(11);
        const SheetGrid grid;
        QStringList wrong;
        for (const char* key : {"blob_8x6_packed", "edge_4x4", "corner_4x4"}) {
            for (const char* art : {"hedge", "stone_path", "cliff"}) {
                const SheetLayout& layout = *findLayout(key);
                const QImage ordered = builtInSheetAs(art, key);
                QList<LayoutSlot> moved = layout.tiles;
                std::shuffle(moved.begin(), moved.end(), random);
                QImage sheet = blankImage(ordered.size());
                QMap<TilePos, autotile::Mask> truth;
                for (int index = 0; index < moved.size(); ++index) {
                    copyPixels(ordered, grid.tileRect(moved[index].pos), sheet,
                               grid.tileRect(layout.tiles[index].pos).topLeft());
                    truth[layout.tiles[index].pos] = moved[index].mask;
                }
                const SheetLayout inferred = inferLayout(sheet, grid, layout.family);
                const auto right =
                    std::ranges::count_if(inferred.tiles, [&](const LayoutSlot& slot) {
                        return truth[slot.pos] == slot.mask;
                    });
                // One tile is a repeat or is empty.
                if (right < layout.tiles.size() - 1)
                    wrong.append(QString("%1 %2: %3").arg(key, art).arg(right));
            }
        }
        QCOMPARE(wrong.join(", "), "");
    }
};

TW_REGISTER_TEST(DetectionTest)

} // namespace tilewright

#include "detection_test.moc"
