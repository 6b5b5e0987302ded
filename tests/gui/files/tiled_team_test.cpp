#include "tests/core/formats/tiled/tiled_folder.h"
#include "tests/gui/files/file_steps.h"
#include "tests/gui/properties/panel_steps.h"
#include "tests/support/suite.h"

namespace tilewright {

/// Changing a tileset that a Tiled team's maps share.
class TiledTeamTest : public QObject {
    Q_OBJECT

    const QByteArray m_tsx = R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.11.0" name="shared" tilewidth="8" tileheight="8" tilecount="20" columns="4">
 <editorsettings>
  <export target="shared.lua" format="lua"/>
 </editorsettings>
 <image source="../tiles.png" width="32" height="40"/>
 <tile id="0" type="Wall">
  <properties>
   <property name="sound" type="file" value="thud.ogg"/>
  </properties>
 </tile>
</tileset>
)";
    const QByteArray m_tmx = TiledFolder::map(
        R"(<tileset firstgid="1" source="../sets/shared.tsx"/><layer id="1" name="L" width="3" height="2"><data encoding="csv">1,2,3,4,5,6</data></layer>)",
        R"(orientation="orthogonal" width="3" height="2" nextlayerid="2" nextobjectid="1")");

    void open(EditorFixture& editor, const TiledFolder& folder) const {
        folder.put("sets/shared.tsx", m_tsx);
        editor.answerFileChooser(folder.put("maps/a.tmx", m_tmx));
        editor.press("Ctrl+O");
    }

    static void tickSolid(EditorFixture& editor, int column) {
        Stamp stamp{{1, 1}};
        stamp.cells.set({}, Cell::ofTile({{}, {column, 0}}));
        editor.session().setStamp(stamp);
        PanelSteps(editor).click("Solid");
    }

    static bool isSolid(const Map& map, int column) {
        return map.tileset.sheets[0].tiles.value({column, 0}).solid;
    }

private slots:
    void aChangeGoesToTheSharedFileAfterOneQuestion() {
        const TiledFolder folder;
        EditorFixture editor;
        open(editor, folder);
        tickSolid(editor, 0);
        editor.answerWith("Save Tileset");
        editor.press("Ctrl+S");
        const QByteArray added = "  <objectgroup draworder=\"index\">\n"
                                 "   <object id=\"1\" x=\"0\" y=\"0\" width=\"8\" height=\"8\"/>\n"
                                 "  </objectgroup>\n </tile>";
        QCOMPARE(folder.bytes("sets/shared.tsx").split('\n'),
                 QByteArray(m_tsx).replace(" </tile>", added).split('\n'));
        tickSolid(editor, 1);
        editor.press("Ctrl+S");
        QVERIFY(isSolid(folder.load("maps/a.tmx").value(), 1));
        QCOMPARE(folder.bytes("maps/a.tmx"), m_tmx);
        QCOMPARE(QDir(folder.path("maps")).entryList(QDir::Files), QStringList{"a.tmx"});
        QVERIFY(!editor.document().isModified());
    }

    void aChangedTypeGoesToTheProjectAfterOneQuestion() {
        const TiledFolder folder;
        folder.put(
            "game.tiled-project",
            R"({"folders": ["maps"], "propertyTypes": [{"id": 3, "type": "enum", "name": "Side"}]})");
        EditorFixture editor;
        open(editor, folder);
        Map map = editor.session().map();
        QCOMPARE(map.tileset.enums.size(), 1);
        map.tileset.enums[0].choices = {{"North"}};
        editor.document().commit("Add Choice", map);
        editor.answerWith("Save Types");
        editor.press("Ctrl+S");
        QVERIFY(!editor.document().isModified());
        const QByteArray project = folder.bytes("game.tiled-project");
        QVERIFY(project.contains("North") && project.contains("maps"));
        QCOMPARE(folder.bytes("maps/a.tmx"), m_tmx);
        QCOMPARE(QDir(folder.path("maps")).entryList(QDir::Files), QStringList{"a.tmx"});
    }

    void theMapCanKeepItsOwnCopyWithoutCopyingTheImage() {
        const TiledFolder folder;
        EditorFixture editor;
        open(editor, folder);
        tickSolid(editor, 0);
        editor.answerWith("Keep a Copy in This Map");
        editor.press("Ctrl+S");
        QCOMPARE(folder.bytes("sets/shared.tsx"), m_tsx);
        QVERIFY(isSolid(folder.load("maps/a.tmx").value(), 0));
        QCOMPARE(QDir(folder.path("maps")).entryList(QDir::Files), QStringList{"a.tmx"});
    }

    void aTeammatesChangeIsNeitherOverwrittenNorEmbeddedUnasked() {
        const TiledFolder folder;
        EditorFixture editor;
        open(editor, folder);
        editor.document().edit("Rename", [](Map& map) { map.layers[0].name = "Floor"; });
        const QByteArray theirs = QByteArray(m_tsx).replace("Wall", "Hedgerow");
        folder.put("sets/shared.tsx", theirs);
        editor.answerWith("Take Its Version");
        editor.press("Ctrl+S");
        QCOMPARE(folder.bytes("sets/shared.tsx"), theirs);
        QCOMPARE(folder.bytes("maps/a.tmx"), QByteArray(m_tmx).replace("\"L\"", "\"Floor\""));
        QTRY_COMPARE(editor.map().tileset.sheets[0].tiles.first().className, "Hedgerow");
    }
};

TW_REGISTER_TEST(TiledTeamTest)

} // namespace tilewright

#include "tiled_team_test.moc"
