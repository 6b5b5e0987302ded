#include "core/edit/objects/objects.h"
#include "tests/core/formats/tiled/team_files.h"
#include "tests/core/formats/tiled/tiled_folder.h"
#include "tests/support/changed_lines.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace tilewright {

/// A save over a Tiled file changes the lines of the edit and no others.
class TiledSavingTest : public QObject {
    Q_OBJECT

    static constexpr LayerId low{1};
    static constexpr LayerId things{3};

    static void putLinked(const TiledFolder& folder) {
        for (const char* name : {"shared.tsx", "other.tsx"})
            folder.put(name, TiledFolder::tileset().replace(R"(firstgid="1" )", ""));
        folder.put("door.tx", R"(<template><object name="Door" width="8" height="8"/></template>)");
    }

    static void addFiles() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        const auto windows = [](QByteArray text) {
            return "\xef\xbb\xbf" + text.replace("\n", "\r\n");
        };
        QTest::newRow("tmx") << "a.tmx" << teamTmx;
        QTest::newRow("tmx on Windows") << "a.tmx" << windows(teamTmx);
        QTest::newRow("tmx with tabs")
            << "a.tmx" << QByteArray(teamTmx).replace("\n ", "\n\t").replace("\n4,", "\n\t4,");
        QTest::newRow("tmx of 1.9") << "a.tmx"
                                    << QByteArray(teamTmx)
                                           .replace("\"1.10\"", "\"1.9\"")
                                           .replace("type=\"fence", "class=\"fence")
                                           .replace("type=\"Late", "class=\"Late");
        QTest::newRow("tmj") << "a.tmj" << teamTmj;
        QTest::newRow("tmj on Windows") << "a.tmj" << windows(teamTmj);
        QTest::newRow("tmj reformatted") << "a.tmj" << QJsonDocument::fromJson(teamTmj).toJson();
    }

    static void editAtRandom(Map& map, QRandomGenerator& dice) {
        const auto below = [&](qsizetype count) { return dice.bounded(static_cast<int>(count)); };
        QList<MapObject>& objects = map.editLayer(things)->as<ObjectLayer>()->objects;
        MapObject added{.id = static_cast<ObjectId>(dice.bounded(10, 1 << 30))};
        MapObject& object = objects.isEmpty() ? added : objects[below(objects.size())];
        const ValueList values{{"a\nb"},
                               {2.5},
                               {true},
                               {ValueList{{1}, {"x"}}},
                               {ValueList()},
                               {Properties()},
                               {Properties{{"columns", {3}}, {"visible", {true}}}}};
        Properties& properties = below(2) == 0 ? map.properties : object.properties;
        switch (below(9)) {
        case 0:
            return map.editGrid(low)->set(
                {below(3), below(2)},
                Cell::ofTile({static_cast<SheetId>(below(2)), {below(4), below(5)}}));
        case 1:
            objects.insert(below(objects.size() + 1), added);
            return;
        case 2:
            objects.remove(0, std::min<qsizetype>(objects.size(), 1));
            return;
        case 3:
            std::ranges::reverse(objects);
            return;
        case 4:
            object.visible = !object.visible;
            object.name = below(2) == 0 ? "" : "Door";
            return;
        case 5:
            return properties.clear();
        case 6:
            map.layers[0].locked = !map.layers[0].locked;
            map.layers[0].offset = {0, 4.0 * below(2)};
            return;
        default:
            properties.removeIf([](const Property& property) { return property.name == "size"; });
            properties.append({"size", values[below(values.size())]});
        }
    }

private slots:
    void anEditChangesItsOwnLine_data() { addFiles(); }
    void anEditChangesItsOwnLine() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        const TiledFolder folder;
        putLinked(folder);
        const Result<Map> read = folder.read(text, name);
        TW_VERIFY_OK(read);
        TW_VERIFY_OK(folder.save(*read, name));
        QCOMPARE(changedLines(text, folder.bytes(name)), QByteArrayList());
        QList<Map> edited(4, *read);
        edited[0].editGrid(low)->set({1, 1}, {});
        moveObjects(edited[1], things, {ObjectId{1}}, {0, 5});
        moveObjects(edited[2], things, {ObjectId{2}}, {2, 0});
        edited[3].layers[0].name = "Floor";
        for (const Map& map : std::as_const(edited)) {
            folder.put(name, text);
            TW_VERIFY_OK(folder.save(map, name));
            const QByteArrayList lines = changedLines(text, folder.bytes(name));
            QVERIFY2(lines.size() == 1, lines.join('\n'));
            QCOMPARE(folder.bytes(name).count('\n'), text.count('\n'));
            QCOMPARE(folder.bytes(name).count("class="), text.count("class="));
            QVERIFY(folder.load(name)->layers == map.layers);
        }
    }

    void keptBytesNeverChangeWhatIsSaved_data() { addFiles(); }
    void keptBytesNeverChangeWhatIsSaved() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        const TiledFolder folder;
        putLinked(folder);
        Map map = folder.read(text, name).value();
        QRandomGenerator dice(static_cast<quint32>(text.size()));
        for (int round = 0; round < 25; ++round) {
            for (int edit = 0; edit < 3; ++edit)
                editAtRandom(map, dice);
            QFile::remove(folder.path("new-" + name));
            TW_VERIFY_OK(folder.save(map, "new-" + name));
            TW_VERIFY_OK(folder.save(map, name));
            const Result<Map> merged = folder.load(name);
            QVERIFY2(merged, folder.bytes(name));
            const Map fresh = folder.load("new-" + name).value();
            QVERIFY2(merged->layers == fresh.layers &&
                         merged->tileset.sheets[0].tiles == fresh.tileset.sheets[0].tiles &&
                         Value{merged->properties} == Value{map.properties},
                     folder.bytes(name));
        }
    }

    void aNewFileIsLaidOutAsTiledWould() {
        const TiledFolder folder;
        putLinked(folder);
        TW_VERIFY_OK(folder.save(folder.read(teamTmj, "a.tmj").value(), "b.tmj"));
        const QByteArray expected =
            QByteArray(teamTmj).replace(" \"tiledversion\":\"1.11.0\",\n", "").replace("101", "21");
        QCOMPARE(folder.bytes("b.tmj").split('\n'), expected.split('\n'));
    }

    void untouchedLayersAndChunksKeepTheirCompressedBytes() {
        // Stored without compression, as we never would.
        const auto packed = [](char gid) {
            return qCompress(gid + QByteArray(16 * 16 * 4 - 1, '\0'), 0).mid(4).toBase64();
        };
        const auto layer = [&](const char* id, const char* x) {
            return "<layer id=\"" + QByteArray(id) + '"' +
                   R"( width="3" height="2"><data encoding="base64" compression="zlib">)" +
                   "\n<chunk x=\"" + x + '"' + R"( y="-16" width="16" height="16">)" + packed(1) +
                   "</chunk>\n" + R"(<chunk x="0" y="0" width="16" height="16">)" + packed(2) +
                   "</chunk>\n</data></layer>\n";
        };
        const QByteArray text = TiledFolder::map(
            TiledFolder::tileset() + layer("1", "0") + layer("2", "-32") +
                R"(<objectgroup id="3"><object id="1" x="0.333333" y="100.1"/></objectgroup>)",
            R"(orientation="orthogonal" width="3" height="2" infinite="1" nextlayerid="4" nextobjectid="2")");
        const TiledFolder folder;
        Map map = folder.read(text).value();
        map.editGrid(low)->set({32, 16}, {});
        TW_VERIFY_OK(folder.save(map, "a.tmx"));
        const QByteArrayList lines = changedLines(text, folder.bytes("a.tmx"));
        QVERIFY2(lines.size() == 1 && lines[0].startsWith(R"(<chunk x="0" y="0")"),
                 lines.join('\n'));
        QVERIFY(folder.load("a.tmx")->layers == map.layers);
    }
};

TW_REGISTER_TEST(TiledSavingTest)

} // namespace tilewright

#include "tiled_saving_test.moc"
