#include "core/edit/cells/clip.h"
#include "core/edit/map/relocation.h"
#include "core/edit/objects/objects.h"
#include "core/formats/rpgmaker/edit_rules.h"
#include "core/formats/rpgmaker/export/project_export.h"
#include "core/formats/rpgmaker/map_list.h"
#include "core/formats/rpgmaker/transfers.h"
#include "tests/core/formats/rpgmaker/maker_steps.h"

#include <QJsonDocument>

namespace tilewright {

/// A copy of a real project.
class SampleCopy : public ScratchFolder {
public:
    explicit SampleCopy(const QString& sample) {
        copyFolder(makerSample(sample), path());
        project = rpgmaker::Project::at(path()).value();
    }

    Map read(int id) const {
        Task task;
        return readMap(project.mapPath(id), task).value();
    }
    Result<void> write(const Map& map, int id) const {
        Task task;
        return writeMap(map, project.mapPath(id), task);
    }
    QJsonValue judged(const QString& stem) const { return judgedData(project.dataPath(stem)); }
    QJsonValue judged(int id) const { return judgedData(project.mapPath(id)); }
    int firstId() const { return rpgmaker::mapIdOf(project.firstMapPath().value()); }

    rpgmaker::Project project;
};

namespace {

/// The parameters of every transfer to a place that is given directly, in order.
void collectTransfers(const QJsonValue& value, QList<QList<int>>& found) {
    if (const QJsonValue given = value[u"parameters"]; value[u"code"] == 201 && given[0] == 0)
        found.append({given[1].toInt(), given[2].toInt(), given[3].toInt()});
    for (const QJsonValue item : value.toArray())
        collectTransfers(item, found);
    for (const QJsonValue item : value.toObject())
        collectTransfers(item, found);
}

QList<QList<int>> transfersIn(const SampleCopy& copy) {
    QList<QList<int>> found;
    for (const int id : copy.project.mapFiles().keys())
        collectTransfers(copy.judged(id), found);
    return found;
}

void addEveryMaker() {
    QTest::addColumn<QString>("sample");
    for (const char* sample : {"xp-mbbs", "ace-lenda-de-cleber", "mz-mystery-rogue"})
        QTest::newRow(sample) << sample;
}

int settingNamed(const Map& map, Cell kind, const QString& name) {
    const QList<TileSetting> settings = map.conventions->settingsOf(map, kind);
    return static_cast<int>(std::ranges::find_if(settings,
                                                 [&](const TileSetting& setting) {
                                                     return setting.text == name ||
                                                            setting.label == name;
                                                 }) -
                            settings.begin());
}

Map grownBy(const Map& map, CellPos offset) {
    Task task;
    return relocated(map, {{map.size.width + offset.x, map.size.height + offset.y}, offset}, task)
        .value();
}

} // namespace

class MakerEditingTest : public QObject {
    Q_OBJECT

private slots:
    void terrainsTakeTheirNamesFromTheTextBesideTheSheet() {
        const ScratchFolder folder;
        folder.put("data/Tilesets.json", R"([null,{"tilesetNames":["Sea","Farm","Town","Old"]}])");
        folder.put("data/Map001.json", mvMapText({2, 2}));
        folder.put("img/tilesets/FARM.TXT", "\xef\xbb\xbf"
                                            "Clover|Klee\r\n\r\n 草地 \r\n|Kies");
        folder.put("img/tilesets/Town.txt", "Thatch\rSlate\r");
        folder.put("img/tilesets/Old.txt", "\x95\xc7|\x95\xc7");
        Task task;
        const Map map = readMap(folder.path("data/Map001.json"), task).value();
        QStringList names;
        for (const int kind : {0, 16, 17, 18, 19, 20, 49, 80})
            names += map.tileset.terrains[kind].name;
        QCOMPARE(names.join(u','),
                 "Water 0,Clover,Ground 17,草地,Kies,Ground 20,Slate,Wall top 80");
        QVERIFY(task.warnings().join(u' ').contains("Old.txt"));
    }

    void mzIsToldFromMv() {
        const auto editorOf = [](const QString& name, const QByteArray& bytes) {
            const ScratchFolder folder;
            folder.put("data/Map001.json", mvMapText({2, 2}));
            folder.put(name, bytes);
            const Map map = folder.load("data/Map001.json").value();
            return map.conventions->editorName(map);
        };
        const ScratchFolder game;
        game.put("data/Map001.json", mvMapText({2, 2}));
        game.put("game.rmmzproject", "RPGMZ 1.8.0");
        QCOMPARE(QJsonDocument::fromJson(runCli({"info", game.path()}).output)["editor"].toString(),
                 "RPG Maker MZ");
        QCOMPARE(editorOf("Game.rpgproject", "RPGMV 1.6.2"), "RPG Maker MV");
        QCOMPARE(editorOf("game.rmmzproject", "RPGMZ 1.8.0"), "RPG Maker MZ");
        QCOMPARE(editorOf("data/System.json", R"({"advanced": {}})"), "RPG Maker MZ");
        QCOMPARE(editorOf("data/System.json", R"({"gameTitle":"advanced"})"), "RPG Maker MV");
        QCOMPARE(editorOf("data/Map002.json", R"({"list":[{"code":357}]})"), "RPG Maker MZ");
    }

    void passabilityIsSavedAndNothingElseInTheTilesets_data() { addEveryMaker(); }
    void passabilityIsSavedAndNothingElseInTheTilesets() {
        TW_REQUIRE_SHARED();
        TW_REQUIRE_PROGRAM("ruby");
        QFETCH(const QString, sample);
        const SampleCopy copy(sample);
        const bool isXp = copy.project.maker == rpgmaker::Maker::Xp;
        const int id = copy.firstId();
        const QJsonValue stored = copy.judged(id);
        const int tileset = stored["tilesetId"].toInt(stored["tileset_id"].toInt());
        const QJsonValue before = copy.judged("Tilesets");
        const Map stale = copy.read(id);
        Map map = stale;
        const Cell tile = Cell::ofTile({{}, {3, 0}});
        const int tileId = isXp ? 387 : 3;
        const QString table = isXp ? "passages" : "flags";
        const QString place = QStringLiteral("/%1/%2/%3").arg(tileset).arg(table).arg(tileId);

        const bool wasSolid = map.tileset.isSolid(tile);
        map.tileset.editSheet({})->tiles[tile.tile().pos].solid = !wasSolid;
        TW_VERIFY_OK(copy.write(map, id));
        QCOMPARE(jsonDifferences(before, copy.judged("Tilesets")), QStringList(place));
        QCOMPARE(copy.judged("Tilesets")[tileset][table][tileId].toInt() & 15, wasSolid ? 0 : 15);
        QCOMPARE(copy.judged(id), stored);

        // A map that was read earlier saves its own change, and leaves that one.
        map = stale;
        map.conventions->changeSetting(
            map, {tile}, settingNamed(map, tile, isXp ? "Priority" : "Terrain tag"), 4);
        TW_VERIFY_OK(copy.write(map, id));
        const QJsonValue entry = copy.judged("Tilesets")[tileset];
        QCOMPARE(isXp ? entry["priorities"][tileId].toInt() : entry[table][tileId].toInt() >> 12,
                 4);
        QCOMPARE(copy.read(id).tileset.isSolid(tile), !wasSolid);
    }

    void aCellsPassageIsThatOfItsTopmostTileWithoutAStar() {
        const ScratchFolder folder;
        folder.put("Tilesets.json",
                   R"([null,{"flags":[16,15,31,6,0],"tilesetNames":["","","","","","b"]}])");
        folder.put(
            "Map001.json",
            mvMapText({5, 1},
                      {{0, "4"}, {15, "1"}, {1, "4"}, {16, "2"}, {2, "1"}, {17, "3"}, {3, "4"}}));
        const Map map = folder.load("Map001.json").value();
        using namespace autotile;
        QCOMPARE(map.conventions->passagesIn(map, map.bounds()),
                 QList<Passage>({{allSides, 0}, {0, 1}, {west | east, 0}, {0, 0}, {allSides, 0}}));
    }

    void anEventKeepsItsPagesInAnotherMap_data() { addEveryMaker(); }
    void anEventKeepsItsPagesInAnotherMap() {
        TW_REQUIRE_SHARED();
        TW_REQUIRE_PROGRAM("ruby");
        QFETCH(const QString, sample);
        const SampleCopy copy(sample);
        const int target = copy.project.unusedMapId().value();
        const QByteArray blank = blankMapFile(copy.project.maker, {30, 30}, 1).value();
        int pasted = 0;
        for (const int id : copy.project.mapFiles().keys()) {
            Map source = copy.read(id);
            ObjectIds ids;
            for (const MapObject& event : eventsOf(source))
                ids.append(event.id);
            if (ids.isEmpty())
                continue;
            TW_VERIFY_OK(writeFile(copy.project.mapPath(target), blank));
            const Map before = copy.read(target);
            Map map = before;
            Map clip = clipOfObjects(source, source.layers.last().id, ids);
            TW_VERIFY_OK(adoptClip(map, clip));
            TW_VERIFY_OK(pasteClip(map, map.layers.last().id, clip, {}));
            TW_VERIFY_OK(rpgmaker::admitEdit(before, map));
            TW_VERIFY_OK(copy.write(map, target));
            const QJsonValue theirs = copy.judged(id)["events"];
            const QJsonValue ours = copy.judged(target)["events"];
            for (int index = 0; index < ids.size(); ++index, ++pasted) {
                QCOMPARE(entryWithId(ours, index + 1)["id"].toInt(), index + 1);
                QCOMPARE(entryWithId(ours, index + 1)["pages"],
                         entryWithId(theirs, static_cast<int>(ids[index]))["pages"]);
                QVERIFY(map.conventions->eventContents(eventsOf(map)[index])->startsWith("Page 1"));
            }
        }
        QVERIFY(pasted > 10);
    }

    void transfersFollowAResizeAndComeBackWithIt_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"ace-lenda-de-cleber", "mz-mystery-rogue"})
            QTest::newRow(sample) << sample;
    }
    void transfersFollowAResizeAndComeBackWithIt() {
        TW_REQUIRE_SHARED();
        TW_REQUIRE_PROGRAM("ruby");
        QFETCH(const QString, sample);
        const SampleCopy copy(sample);
        const QList<QList<int>> before = transfersIn(copy);
        QList<QList<int>> expected = before;
        QVERIFY(!before.isEmpty());
        const int id = before[0][0];
        // The samples hold only some of their projects' maps.
        if (!QFileInfo::exists(copy.project.mapPath(id)))
            TW_VERIFY_OK(writeFile(copy.project.mapPath(id),
                                   blankMapFile(copy.project.maker, {99, 99}, 1).value()));
        const ScratchFolder untouched;
        copyFolder(copy.project.dataFolder, untouched.path());
        for (QList<int>& transfer : expected) {
            if (transfer[0] == id)
                transfer = {id, transfer[1] + 3, transfer[2] + 2};
        }
        Task task;
        const auto save = [&](const Map& map) {
            return copy.write(map, id)
                .and_then([&] {
                    return movingTransfers(copy.project, id, map.size, rpgmaker::pendingMoves(map),
                                           task);
                })
                .and_then(&rpgmaker::ProjectEdit::apply);
        };
        Map original = copy.read(id);
        const Map grown = grownBy(original, {3, 2});
        TW_VERIFY_OK(save(grown));
        QCOMPARE(transfersIn(copy), expected);
        rpgmaker::noteMovesShared(original, rpgmaker::ownMoves(grown));
        TW_VERIFY_OK(save(original));
        for (const QString& path : copy.project.mapFiles())
            QVERIFY(haveSameBytes(path, untouched.path(QFileInfo(path).fileName())));
    }

    void xpsCommonEventsAndStartMoveOnceEvenIfTheyShareParameters() {
        TW_REQUIRE_PROGRAM("ruby");
        const ScratchFolder folder;
        const QString script = R"(
            module RPG; class EventCommand; end; class System; end; end
            def made(type, fields) =
              type.new.tap { |one| fields.each { |k, v| one.instance_variable_set("@#{k}", v) } }
            door = [0, 7, 4, 5, 0, 0]
            list = [[201, door], [201, door], [202, [0, 0, 7, 7, 0]]].map do |code, parameters|
              made(RPG::EventCommand, code:, parameters:)
            end
            start = made(RPG::System, start_map_id: 7, start_x: 0, start_y: 9)
            File.binwrite("#{ARGV[0]}/CommonEvents.rxdata", Marshal.dump(list))
            File.binwrite("#{ARGV[0]}/System.rxdata", Marshal.dump(start)))";
        QCOMPARE(runProgram("ruby", {"-e", script, folder.path()}).exitCode, 0);
        const auto project =
            rpgmaker::Project::around(folder.path("Map007.rxdata"), rpgmaker::Maker::Xp);
        Task task;
        TW_VERIFY_OK(movingTransfers(project, 7, {20, 15}, {CellMove{{-1, 2}, {}}}, task)
                         .and_then(&rpgmaker::ProjectEdit::apply));
        const QJsonValue list = judgedData(folder.path("CommonEvents.rxdata"));
        QCOMPARE(list[1]["parameters"], QJsonValue(QJsonArray{0, 7, 3, 7, 0, 0}));
        QCOMPARE(list[2]["parameters"], QJsonValue(QJsonArray{0, 0, 7, 7, 0}));
        QCOMPARE(judgedData(folder.path("System.rxdata"))["start_y"].toInt(), 11);
        QVERIFY(task.warnings().join(u' ').contains("System.rxdata now leads to -1,11"));
    }

    void onlyPlacesGivenDirectlyOnThisMapMove() {
        const ScratchFolder folder;
        const auto commands = [](const QByteArray& place) {
            return R"([{"code":201,"parameters":[0,1,)" + place +
                   R"(]},{"code":201,"parameters":[1,1,2,2]},{"code":201,"parameters":[0,2,2,2]},)"
                   R"({"code":203,"parameters":[0,0,)" +
                   place + R"(]},{"code":202,"parameters":[0,0,1,)" + place + "]}]";
        };
        folder.put("Map001.json",
                   mvMapText({4, 4}).replace("[\n]", R"([null,{"x":0,"y":0,"pages":[{"list":)" +
                                                         commands("3,2") + "}]}]"));
        Task task;
        const Map map = relocated(folder.load("Map001.json").value(),
                                  {.size = {4, 4}, .offset = {2, 1}, .wrapX = true}, task)
                            .value();
        TW_VERIFY_OK(folder.save(map, "Map001.json"));
        QVERIFY(folder.bytes("Map001.json").contains(commands("1,3")));
    }

    void theTreeGainsAndLosesMapsAndKeepsItsOrder_data() { addEveryMaker(); }
    void theTreeGainsAndLosesMapsAndKeepsItsOrder() {
        TW_REQUIRE_SHARED();
        TW_REQUIRE_PROGRAM("ruby");
        QFETCH(const QString, sample);
        const SampleCopy copy(sample);
        const rpgmaker::Project& project = copy.project;
        const auto apply = &rpgmaker::ProjectEdit::apply;
        const auto entry = [&](int id) { return entryWithId(copy.judged("MapInfos"), id); };
        const auto parentOf = [&](int id) {
            return entry(id)["parentId"].toInt(entry(id)["parent_id"].toInt());
        };
        const QJsonValue before = copy.judged("MapInfos");
        const int first = copy.firstId();
        const QByteArray blank = blankMapFile(project.maker, {21, 16}, 1).value();
        const int inn = project.unusedMapId().value();
        TW_VERIFY_OK(addingMap(project, {0, "Inn", first}, blank).and_then(apply));
        const int cellar = project.unusedMapId().value();
        TW_VERIFY_OK(addingMap(project, {0, "Cellar", inn}, blank).and_then(apply));
        TW_VERIFY_OK(renamingMap(project, inn, "Zum “Löwen”").and_then(apply));
        QCOMPARE(judgedText(entry(inn)["name"]), "Zum “Löwen”");
        QCOMPARE(QList({parentOf(inn), parentOf(cellar)}), QList({first, inn}));
        QCOMPARE(entry(cellar)["order"].toInt(), entry(inn)["order"].toInt() + 1);
        QCOMPARE(copy.judged(inn).toObject().keys(), copy.judged(first).toObject().keys());
        QVERIFY(failureText(addingMap(project, {first, "Twice"}, blank).and_then(apply))
                    .contains("nothing was done"));

        TW_VERIFY_OK(removingMap(project, inn).and_then(apply));
        QCOMPARE(parentOf(cellar), first);
        QVERIFY(!QFileInfo::exists(project.mapPath(inn)) && !entry(inn).isObject());
        QCOMPARE(readFile(project.mapPath(inn) + ".removed").value(), blank);
        TW_VERIFY_OK(removingMap(project, cellar).and_then(apply));
        for (const QString& place : jsonDifferences(before, copy.judged("MapInfos")))
            QVERIFY2(copy.judged("MapInfos")[place.sliced(1).toInt()].isNull() &&
                         place.count(u'/') == 1,
                     qPrintable(place));
    }

    void aMapExportedIntoItsOwnProjectKeepsItsTileset_data() { addEveryMaker(); }
    void aMapExportedIntoItsOwnProjectKeepsItsTileset() {
        TW_REQUIRE_SHARED();
        TW_REQUIRE_PROGRAM("ruby");
        QFETCH(const QString, sample);
        const SampleCopy copy(sample);
        const QJsonValue tilesets = copy.judged("Tilesets");
        Task task;
        TW_VERIFY_OK(rpgmaker::exportIntoProject(
            copy.read(copy.firstId()), {copy.project.maker, copy.project.mapPath(300), "Again"},
            task));
        QVERIFY(haveSameBytes(copy.project.mapPath(300), copy.project.mapPath(copy.firstId())));
        QCOMPARE(copy.judged("Tilesets"), tilesets);
        QCOMPARE(judgedText(entryWithId(copy.judged("MapInfos"), 300)["name"]), "Again");
    }

    void whatTheFileCannotHoldIsNotAdmitted() {
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(smallVillage(), "Map001.rvdata2"));
        const Map before = folder.load("Map001.rvdata2").value();
        const auto refusal = [&](const std::function<void(Map&)>& edit) {
            Map map = before;
            edit(map);
            return failureText(rpgmaker::admitEdit(before, map));
        };
        const auto put = [&](int layer, Cell cell) {
            return refusal(
                [=](Map& map) { map.editGrid(map.layers[layer].id)->set({1, 1}, cell); });
        };
        QVERIFY(put(3, Cell::ofTile({{}, {1, 0}}, {.vertical = true})).contains("flip"));
        QVERIFY(put(2, Cell::ofTile({{}, {1, 0}})).contains("“Shadows”"));
        QVERIFY(refusal([](Map& map) { map.layers.removeFirst(); }).contains("fixed"));
        QVERIFY(refusal([](Map& map) { map.layers[0].offset = {1, 1}; }).contains("fixed"));
        QVERIFY(refusal([](Map& map) { map.tileset.terrains[16].name = "X"; }).contains("tileset"));
        QVERIFY(refusal([](Map& map) { map.properties = {{"hp", {3}}}; }).contains("setting"));
        QVERIFY(refusal([](Map& map) { eventsOf(map)[0].rotation = 9; }).contains("name and cell"));
        QVERIFY(refusal([](Map& map) { eventsOf(map)[0].position = {-40, 0}; }).contains("stay"));
        Map allowed = grownBy(before, {2, 2});
        allowed.layers[0].visible = false;
        allowed.tileset.terrains[16].solid = true;
        TW_VERIFY_OK(rpgmaker::admitEdit(before, allowed));
    }
};

TW_REGISTER_TEST(MakerEditingTest)

} // namespace tilewright

#include "maker_editing_test.moc"
