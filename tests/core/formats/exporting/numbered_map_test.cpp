#include "core/formats/exporting/numbered_map.h"
#include "core/starter/starter_art.h"
#include "tests/support/mixed_ground.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"
#include "tests/support/tile_canvas.h"

namespace tilewright {
namespace {

QImage atlasPicture(const NumberedMap& numbered, TileNumber number, int extrude) {
    for (const ExportAtlas& atlas : numbered.atlases()) {
        const auto index = static_cast<int>(withoutFlips(number) - atlas.firstNumber);
        if (index < atlas.tileCount())
            return atlas.image(extrude)->copy(atlas.grid(extrude).tileRect(atlas.placeOf(index)));
    }
    return {};
}

QImage drawnFromPlanes(const NumberedMap& numbered, int extrude) {
    TileCanvas canvas(numbered.map().pixelSize());
    QHash<TileNumber, QImage> pictures;
    for (const Plane& plane : numbered.planesOf(numbered.map().layers[0])) {
        std::vector<TileNumber> row(plane.size.width);
        for (int y = 0; y < plane.size.height; ++y) {
            numbered.readRow(plane, y, row);
            for (int x = 0; x < plane.size.width; ++x) {
                if (row[x] != 0 && !pictures.contains(row[x]))
                    pictures[row[x]] = atlasPicture(numbered, row[x], extrude);
                canvas.draw(pictures.value(row[x]), QPoint(x, y) * 32 + plane.offset,
                            flipsOf(row[x]));
            }
        }
    }
    return canvas.image();
}

} // namespace

class NumberedMapTest : public QObject {
    Q_OBJECT

private slots:
    void planesDrawWhatTheRendererDraws() {
        for (int seed = 0; seed < 5; ++seed) {
            const Map map = strewnMap(seed);
            Task task;
            const auto numbered = NumberedMap::of(map, task);
            TW_VERIFY_OK(numbered);
            QCOMPARE(std::ranges::count(numbered->planesOf(map.layers[0]), Stage::LowCorners,
                                        &Plane::stage),
                     2);
            QCOMPARE(differenceFromMap(drawnFromPlanes(*numbered, seed), map), "");
            QCOMPARE(task.warnings(), QStringList());
        }
    }

    void planesOfTerrainsThatMeetDrawTheSame() {
        for (int seed = 0; seed < 5; ++seed) {
            const Map map = meetingMap(seed);
            Task task;
            const auto numbered = NumberedMap::of(map, task);
            TW_VERIFY_OK(numbered);
            QVERIFY(std::ranges::count(numbered->planesOf(map.layers[0]), Stage::Beneath,
                                       &Plane::stage) > 1);
            QCOMPARE(differenceFromMap(drawnFromPlanes(*numbered, seed), map), "");
        }
    }

    void variantTablesPickAsTheAtlasDoes() {
        for (const QList<double>& weights : QList<QList<double>>{
                 {1, 1}, {1, 0.2, 0.2, 0.2}, {0, 3, -1, 1e-3, 5}, {0, 0}, {1e-9, 1}}) {
            ShapePictures shape;
            QList<TileNumber> numbers;
            for (const double weight : weights) {
                shape.variants.append({{}, weight});
                numbers.append(static_cast<TileNumber>(shape.variants.size()));
            }
            const VariantTable table(shape, numbers);
            for (int x = 0; x < 20000; ++x)
                QCOMPARE(table.numberAt(9, {x, 4}), numbers[shape.variantAt(9, {x, 4})]);
        }
    }

    void numbersSurvivePaintingReorderingAndNewTerrains() {
        Map changed = showcaseMap();
        changed.layers.clear();
        std::ranges::reverse(changed.tileset.terrains);
        TW_VERIFY_OK(changed.tileset.addTerrain(changed.tileset.terrains.last()));
        Task task;
        const auto before = NumberedMap::of(showcaseMap(), task);
        const auto after = NumberedMap::of(changed, task);
        QCOMPARE(after->atlases().size(), before->atlases().size() + 1);
        for (int index = 0; index < before->atlases().size(); ++index) {
            QCOMPARE(after->atlases()[index].firstNumber, before->atlases()[index].firstNumber);
            QCOMPARE(*after->atlases()[index].image(0), *before->atlases()[index].image(0));
        }
    }

    void extrusionRepeatsEachTilesOwnEdge() {
        QImage tile(2, 2, QImage::Format_ARGB32);
        for (int pixel = 0; pixel < 4; ++pixel)
            tile.setPixel(pixel % 2, pixel / 2, qRgba(pixel, 0, 0, 100));
        const ExportAtlas atlas{.tileSize = {2, 2}, .columns = 2, .tiles = {{}, {tile}}};
        const QImage image = *atlas.image(2);
        QCOMPARE(image.size(), QSize(12, 6));
        for (int y = 0; y < 6; ++y) {
            for (int x = 0; x < 12; ++x)
                QCOMPARE(image.pixel(x, y), x < 6 ? 0 : tile.pixel((x - 6) / 3, y / 3));
        }
    }

    void framesLieInPlayingOrder() {
        Map map = starterMap({1, 1});
        map.tileset.editTerrain(starter::water)->frameOrder = {2, 0, 2};
        Task task;
        const auto numbered = NumberedMap::of(map, task);
        const ExportAtlas& atlas = *numbered->atlasOf(starter::water);
        const Picture& art = numbered->pictures().terrain(starter::water)->shapes[5].variants[0];
        QList<QImage> played;
        for (const ExportFrame& frame : atlas.tiles[5].animation)
            played.append(atlas.tiles[frame.index].image);
        QCOMPARE(played, (QList{art.frames[2], art.frames[0], art.frames[2]}));
    }

    void aMissingImageFailsOnlyIfTheMapShowsIt() {
        Map map = showcaseMap();
        map.tileset.editTerrain(starter::wall)->art.image.path = "/gone/wall.png";
        Task task;
        TW_VERIFY_OK(NumberedMap::of(map, task));
        QVERIFY(task.warnings().join("").contains("wall.png"));
        map.tileset.editTerrain(starter::grass)->art.image.path = "/gone/grass.png";
        const auto refused = NumberedMap::of(map, task);
        QVERIFY(!refused);
        QCOMPARE(refused.error().file, "/gone/grass.png");
        TW_VERIFY_OK(NumberedMap::of(map, task, MissingArt::Warn));
    }

    void aTileBeyondItsSheetIsLeftOutWithAWarning() {
        Task task;
        const auto numbered = NumberedMap::of(showcaseMap(), task);
        QCOMPARE(numbered->numberOf(Cell::ofTile({SheetId{0}, {7, 1}})), 16U);
        QVERIFY(task.warnings().isEmpty());
        QCOMPARE(numbered->numberOf(Cell::ofTile({SheetId{0}, {8, 0}})), 0U);
        QCOMPARE(numbered->numberOf(Cell::ofTile({SheetId{0}, {0, 99}})), 0U);
        QCOMPARE(task.warnings().size(), 1);
    }
};

TW_REGISTER_TEST(NumberedMapTest)

} // namespace tilewright

#include "numbered_map_test.moc"
