#include "tests/engines/tiled/rasterizer.h"
#include "tests/support/image_difference.h"
#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace tilewright {

/// Our pictures of what is done to layers and objects, beside Tiled's.
class TiledEffectsTest : public QObject {
    Q_OBJECT

private slots:
    void picturesAgree_data() {
        QTest::addColumn<QByteArray>("layers");
        const QByteArray cells =
            " width='3' height='2'><data encoding='csv'>1,0,1,0,2147483649,0</data></layer>";
        const auto add = [](const char* name, const QByteArray& layers) {
            QTest::newRow(name) << layers;
        };
        add("tint and offset", "<layer tintcolor='#ff8040' offsetx='5' offsety='-3'" + cells);
        add("in a group", "<group tintcolor='#80ffc0' offsetx='-7' opacity='0.5'><layer "
                          "tintcolor='#ff8040' offsety='9'" +
                              cells + "</group>");
        add("parallax stays out", "<layer parallaxx='0.5' parallaxy='2'" + cells);
        add("repeating image",
            "<imagelayer repeatx='1' tintcolor='#80ff40' offsetx='0' offsety='20'><image "
            "source='t.png'/></imagelayer>");
        add("objects",
            "<objectgroup tintcolor='#40ffff' offsetx='3'>"
            "<object gid='1' x='0' y='16' width='16' height='16'/>"
            "<object gid='2147483649' x='16' y='16' width='16' height='16'/>"
            "<object gid='2147483649' x='40' y='24' width='24' height='24'/>"
            "<object gid='1073741825' x='20' y='60' width='64' height='32'/></objectgroup>");
    }
    void picturesAgree() {
        TW_REQUIRE_PROGRAM("tmxrasterizer");
        QFETCH(const QByteArray, layers);
        const ScratchFolder folder;
        QImage art(32, 32, QImage::Format_ARGB32);
        for (int pixel = 0; pixel < 32 * 32; ++pixel)
            art.setPixel(pixel % 32, pixel / 32, qRgb(pixel % 32 * 8, pixel / 32 * 8, 200));
        QVERIFY(art.save(folder.path("t.png")));
        const QString path =
            folder.put("a.tmx", "<map version='1.8' orientation='orthogonal' width='3' height='2' "
                                "tilewidth='32' tileheight='32'>"
                                "<tileset firstgid='1' name='t' tilewidth='32' "
                                "tileheight='32'><image source='t.png'/></tileset>" +
                                    layers + "</map>");
        const Result<Map> map = folder.load("a.tmx");
        TW_VERIFY_OK(map);
        TW_VERIFY_OK(folder.save(*map, "a.png"));
        TW_VERIFY_OK(folder.save(*map, "b.tmx"));
        for (const QString& file : {path, folder.path("b.tmx")})
            QCOMPARE(imageDifference(QImage(folder.path("a.png")),
                                     withinMap(rasterized(file), *map),
                                     QImage::Format_ARGB32_Premultiplied),
                     "");
    }
};

TW_REGISTER_TEST(TiledEffectsTest)

} // namespace tilewright

#include "tiled_effects_test.moc"
