#include "tests/gui/files/file_steps.h"
#include "tests/support/map_picture.h"

#include <QSpinBox>

namespace tilewright {

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstStartShowsTheSampleAndLaterOnesTheLastMaps() {
        EditorFixture editor;
        QCOMPARE(tabTitles(editor), QStringList("Sample island"));
        QVERIFY(editor.session().path().isEmpty());
        const QImage untouched = renderMap(editor.map());
        editor.clickCell({editor.map().size.width / 2, editor.map().size.height / 3});
        QVERIFY(renderMap(editor.map()) != untouched);
        editor.press("Ctrl+Z");
        for (const char* name : {"b.twmap", "地图 a.TWMAP", "gone.twmap", "c.tmx"})
            openFreshMap(editor, name);
        editor.workspace().setCurrent(editor.workspace().sessions()[2]);
        QVERIFY(editor.window().close());
        QVERIFY(QFile::remove(editor.path("gone.twmap")));
        editor.crashAndRestart();
        QCOMPARE(tabTitles(editor), QStringList({"b.twmap", "地图 a.TWMAP", "c.tmx"}));
        QCOMPARE(editor.session().title(), "地图 a.TWMAP");

        editor.restart({editor.path("c.tmx")});
        QCOMPARE(tabTitles(editor), QStringList("c.tmx"));
    }

    void newAsksForASizeAndStartsWithTheBuiltInArt() {
        EditorFixture editor;
        editor.answerDialog([](QDialog& dialog) {
            user::typeInto(user::control<QSpinBox>(dialog, "width"), "12");
            user::typeInto(user::control<QSpinBox>(dialog, "height"), "7");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.press("Ctrl+N");
        QVERIFY(editor.map() == starterMap({12, 7}));

        editor.answerDialog([](QDialog& dialog) {
            user::typeInto(user::control<QSpinBox>(dialog, "tileSize"), "16");
            QTest::keyClick(&user::control<QAbstractButton>(dialog, "builtInArt"), Qt::Key_Space);
            user::clickButton(dialog, "Create");
        });
        editor.press("Ctrl+N");
        QVERIFY(editor.map() == Map::blank({12, 7}, {16, 16}));
    }

    void aMapIsOpenedOnlyOnceAndStaysInTheRecentList() {
        EditorFixture editor;
        openFreshMap(editor, "R&D.twmap");
        openFreshMap(editor, "b.twmap");
        editor.dropFiles({editor.path("R&D.twmap")});
        QCOMPARE(editor.workspace().sessions().size(), 3);
        QCOMPARE(editor.session().title(), "R&D.twmap");
        QVERIFY(editor.shell().closeSession(editor.session()));

        auto& menu = editor.control<QMenu>("file.recent");
        menu.popup({});
        QVERIFY(menu.actions()[0]->text().startsWith("b.twmap"));
        QVERIFY(menu.actions()[1]->text().startsWith("R&&D.twmap"));
        QTest::mouseClick(&menu, Qt::LeftButton, {},
                          menu.actionGeometry(menu.actions()[1]).center());
        editor.waitForJobs();
        QCOMPARE(editor.session().title(), "R&D.twmap");
    }

    void aTruncatedMapIsRefusedAndLeftAlone() {
        EditorFixture editor;
        const QString path = editor.path("cut.twmap");
        TW_VERIFY_OK(putOnDisk(starterMap({8, 6}), path));
        QVERIFY(QFile::resize(path, 900));
        editor.dropFiles({path});
        QVERIFY2(editor.notices().contains("cut.twmap, line"), qPrintable(editor.notices()));
        QCOMPARE(editor.workspace().sessions().size(), 1);
        QCOMPARE(QFileInfo(path).size(), 900);
    }

    void mapsShareLinkAndEmbedATileset() {
        EditorFixture editor;
        openFreshMap(editor, "a.twmap");
        MapSession& first = editor.session();
        const QString shared = editor.path("world.twtiles");
        editor.answerFileChooser(shared);
        editor.trigger("tileset.share");
        editor.press("Ctrl+S");
        QCOMPARE(mapOnDisk(first.path())->tileset.file, shared);

        MapSession& second = editor.open(Map::blank({8, 6}));
        editor.answerFileChooser(shared);
        editor.trigger("tileset.link");
        QVERIFY(second.map().tileset == first.map().tileset);
        editor.clickCell({1, 1});

        editor.workspace().setCurrent(&first);
        first.document().edit("Rename", [](Map& map) { map.tileset.terrains[0].name = "Lawn"; });
        editor.press("Ctrl+S");
        QTRY_COMPARE(second.map().tileset.terrains[0].name, "Lawn");
        editor.workspace().setCurrent(&second);
        editor.press("Ctrl+Z");
        QVERIFY(editor.cellAt({1, 1}).isEmpty());
        QCOMPARE(second.map().tileset.terrains[0].name, "Lawn");

        editor.trigger("tileset.embed");
        QVERIFY(second.map().tileset.file.isEmpty());
        editor.dropFiles({shared});
        QVERIFY(&editor.session() != &second && editor.map().tileset == first.map().tileset);
    }
};

TW_REGISTER_TEST(OpeningTest)

} // namespace tilewright

#include "opening_test.moc"
