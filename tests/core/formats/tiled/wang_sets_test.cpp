#include "core/render/region_renderer.h"
#include "tests/core/formats/tiled/tiled_folder.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace tilewright {

/// Terrain sets that Tiled made, painted through the command line.
class WangSetsTest : public QObject {
    Q_OBJECT

    using F = TiledFolder;

    /// Tile n has the first colour where its bits are set, clockwise from the north or north-east.
    /// Further tiles are variants of the last.
    static QByteArray sixteenTiles(const QByteArray& type, int colours, int count = 16) {
        QByteArray set = "<wangsets><wangset name='S' type='" + type + "'>";
        for (int colour = 0; colour < colours; ++colour)
            set += "<wangcolor name='c" + QByteArray::number(colour) + "'/>";
        for (int tile = colours == 1 ? 1 : 0; tile < count; ++tile) {
            QByteArrayList id(8, "0");
            for (int bit = 0; bit < 4; ++bit)
                id[2 * bit + (type == "corner" ? 1 : 0)] = (std::min(tile, 15) >> bit & 1) != 0
                                                               ? "1"
                                                           : colours == 1 ? "0"
                                                                          : "2";
            set += "<wangtile tileid='" + QByteArray::number(tile) + "' wangid='" + id.join(',') +
                   "'/>";
        }
        return F::tileset(set + "</wangset></wangsets>");
    }

    static QByteArray painted(const F& folder, const QString& terrain, const QString& rect) {
        const ProgramRun run =
            runCli({"paint", folder.path("a.tmx"), "--terrain", terrain, "--rect", rect});
        const QString text = folder.bytes("a.tmx");
        return run.errors + text.section("\"csv\">\n", 1).section("\n</data>", 0, 0).toUtf8();
    }

private slots:
    void paintsAnEdgeSetWithItsOwnTiles() {
        const F folder;
        folder.put("t.tsx", sixteenTiles("edge", 2));
        folder.put("a.tmx",
                   F::map("<tileset firstgid='1' source='t.tsx'/>" + F::layer("1,1,1,1,1,1")));
        // The outside is joined: N + W + E, then N + W.
        QCOMPARE(painted(folder, "c0", "0,0,2,1"), "12,10,1,1,1,1");
        QCOMPARE(painted(folder, "c1", "1,0,1,1"), "10,1,1,1,1,1");
        QVERIFY(folder.bytes("a.tmx").contains("t.tsx"));
        QCOMPARE(folder.names(), QStringList({"a.tmx", "t.tsx", "tiles.png"}));
    }

    void paintsACornerSetOnTheMapsGrid() {
        const F folder;
        folder.put("a.tmx", F::map(sixteenTiles("corner", 2) + F::layer("1,1,1,1,1,1")));
        // NE + SE, then all four corners.
        QCOMPARE(painted(folder, "c0", "1,0,2,2"), "1,4,16,1,4,16");
    }

    void aMissingShapeTakesTheNearestTile() {
        const F folder;
        folder.put("a.tmx", F::map(sixteenTiles("edge", 1, 15) + F::layer("0,0,0,0,0,0")));
        QCOMPARE(painted(folder, "c0", "0,0,3,2"), "8,8,8,8,8,8");
    }

    void openingNeverChangesAVariant() {
        const F folder;
        const QByteArray cells = F::layer("16,17,18,18,17,16");
        const Map map = folder.read(F::map(sixteenTiles("edge", 1, 18) + cells)).value();
        QCOMPARE(map.tileset.terrains.size(), 1);
        QCOMPARE(renderMap(map), renderMap(folder.read(F::map(F::tileset() + cells)).value()));
    }

    void setsOfMoreColoursAreKeptAsTheyAre() {
        const F folder;
        const Map map = folder.read(F::map(sixteenTiles("corner", 3))).value();
        QVERIFY(map.tileset.terrains.isEmpty());
        TW_VERIFY_OK(folder.save(map, "b.tmx"));
        QCOMPARE(folder.bytes("b.tmx").count("<wangtile"), 16);
    }

    void tiledsBlobSetHasEveryShape() {
        TW_REQUIRE_SHARED();
        const QString path = sharedPath("data/maps/tiled/tests/wangtiles/wangblob.tsx");
        const Result<Map> map =
            F().read(F::map("<tileset firstgid='1' source='" + path.toUtf8() + "'/>")
                         .replace("\"8\"", "\"32\""));
        TW_VERIFY_OK(map);
        QCOMPARE(map->tileset.terrains.size(), 4);
        QMap<TilePos, int> shapes;
        for (const ShapeTile& tile : map->tileset.terrains[0].art.tiles)
            shapes[tile.pos] = tile.shape;
        QCOMPARE(shapes.size(), 49);
        QCOMPARE(shapes[TilePos(1, 0)], autotile::shapeOf(Family::Blob, autotile::east));
    }
};

TW_REGISTER_TEST(WangSetsTest)

} // namespace tilewright

#include "wang_sets_test.moc"
