#include "app/panels/tile_picker.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/tile_ids.h"
#include "tests/core/formats/rpgmaker/maker_steps.h"
#include "tests/gui/files/file_steps.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace tilewright {
namespace {

constexpr int grassId = 2816;
constexpr Cell treeTile = Cell::ofTile({{}, {1, 0}});
constexpr Cell signTile = Cell::ofTile({{}, {2, 0}});

} // namespace

/// The editor with "Town" open, in an MV project of two grassy maps of 12x10 cells. Each has a
/// door at 1,1 that leads to 4,5 on the other, and a cat at 3,1.
class TownEditor : public EditorFixture {
public:
    TownEditor() {
        QDir().mkpath(path("game/data"));
        QDir().mkpath(path("game/img/tilesets"));
        QImage sheet(768, 768, QImage::Format_ARGB32);
        for (int y = 0; y < sheet.height(); ++y) {
            for (int x = 0; x < sheet.width(); ++x)
                sheet.setPixel(x, y, qRgb(x / 48 * 16, y / 48 * 16, 128));
        }
        sheet.save(path("game/img/tilesets/art.png"));
        put("Tilesets", R"([null,{"id":1,"name":"Town","flags":[16,0,0],)"
                        R"("tilesetNames":["art","art","art","art","","art"]}])");
        put("MapInfos", R"([null,{"name":"Town","order":1,"parentId":0},)"
                        R"({"name":"Inn","order":2,"parentId":0}])");
        put("System", R"({"startMapId":1,"startX":6,"startY":6})");
        put("Map001", townText(2));
        put("Map002", townText(1));
        dropFiles({dataPath("Map001")});
    }

    static QByteArray townText(int doorTo) {
        QMap<int, QByteArray> grass;
        for (int index = 0; index < 120; ++index)
            grass[index] = QByteArray::number(grassId);
        return mvMapText({12, 10}, grass)
            .replace("[\n]", R"([null,{"id":1,"name":"Door","x":1,"y":1,"pages":[{"trigger":1,)"
                             R"("list":[{"code":401,"parameters":["<b>Mind</b> the step"]},)"
                             R"({"code":201,"parameters":[0,)" +
                                 QByteArray::number(doorTo) +
                                 R"(,4,5]}]}]},{"id":2,"name":"Cat","x":3,"y":1,"pages":[]}])");
    }

    QString dataPath(const QString& stem) const { return path("game/data/" + stem + ".json"); }
    void put(const QString& stem, const QByteArray& text) const {
        TW_VERIFY_OK(writeFile(dataPath(stem), text));
    }
    QJsonValue judged(const QString& stem) const { return judgedData(dataPath(stem)); }
    QTreeWidget& tree() { return control<QTreeWidget>("Maps of the project"); }

    void take(Cell kind, const QString& toolKey = "B") {
        session().setStamp(Stamp::of(kind));
        press(toolKey);
    }
    void takeKind(int kind, const QString& toolKey = "B") {
        take(Cell::ofTerrain(static_cast<TerrainId>(kind)), toolKey);
    }
    /// Saves, and gives the cell's six planes in the file. Autotiles have their first shape.
    QList<int> savedAt(CellPos pos) {
        press("Ctrl+S");
        const QJsonValue saved = judgedData(session().path());
        QList<int> ids;
        for (int plane = 0; plane < 6; ++plane) {
            const int id = storedId(saved, plane, pos);
            ids.append(id < 2048 ? id : id - (id - 2048) % 48);
        }
        return ids;
    }
    QPoint eventPlace(const QString& stem, int id) const {
        const QJsonValue event = judged(stem)["events"][id];
        return {event["x"].toInt(), event["y"].toInt()};
    }
    QPoint doorTarget(const QString& stem) const {
        const QJsonValue given = judged(stem)["events"][1]["pages"][0]["list"][1]["parameters"];
        return {given[2].toInt(), given[3].toInt()};
    }
};

namespace {

constexpr int idOfKind(int kind) {
    return 2048 + 48 * kind;
}

} // namespace

class MakerEditingGuiTest : public QObject {
    Q_OBJECT

private slots:
    void paintGoesToItsLayerAndTheEraserTakesWhatIsOnTop() {
        TownEditor editor;
        editor.takeKind(20);
        editor.clickCell({5, 5});
        editor.take(treeTile);
        editor.dragCells({{5, 5}, {7, 5}, {5, 5}});
        editor.take(signTile);
        editor.dragCells({{5, 5}, {5, 6}, {5, 5}});
        editor.take(rpgmaker::markerCell(rpgmaker::makerRegionSheet, 9));
        editor.clickCell({5, 5});
        QCOMPARE(editor.savedAt({5, 5}), QList({grassId, idOfKind(20), 1, 2, 0, 9}));
        editor.press("E");
        editor.dragCells({{5, 5}, {3, 5}, {5, 5}});
        QCOMPARE(editor.savedAt({5, 5}), QList({grassId, idOfKind(20), 1, 2, 0, 0}));
        QCOMPARE(editor.savedAt({4, 5}), QList({grassId, 0, 0, 0, 0, 0}));
        editor.clickCell({5, 5});
        QCOMPARE(editor.savedAt({5, 5}), QList({grassId, idOfKind(20), 1, 0, 0, 0}));
        editor.takeKind(17);
        editor.clickCell({5, 5});
        QCOMPARE(editor.savedAt({5, 5}), QList({idOfKind(17), 0, 0, 0, 0, 0}));

        // Filling the grass leaves what stands on it, and the picker takes what is seen.
        editor.takeKind(24, "F");
        editor.clickCell({9, 8});
        QCOMPARE(editor.savedAt({7, 5}), QList({idOfKind(24), 0, 0, 1, 0, 0}));
        editor.clickCell({7, 5}, {}, Qt::RightButton);
        QCOMPARE(editor.session().stamp(), Stamp::of(treeTile));
        QVERIFY(editor.shell().action("rpgMaker.autoLayer")->isChecked());
    }

    void theLayerCanStillBeChosenByHand() {
        TownEditor editor;
        editor.take(treeTile);
        editor.clickButton("Auto Layer");
        editor.clickCell({2, 5});
        QCOMPARE(editor.savedAt({2, 5}), QList({1, 0, 0, 0, 0, 0}));
        editor.clickButton("Auto Layer");
        editor.trigger("layer.selectAbove");
        QVERIFY(!editor.shell().action("rpgMaker.autoLayer")->isChecked());
        editor.clickCell({3, 5});
        QCOMPARE(editor.savedAt({3, 5}), QList({grassId, 1, 0, 0, 0, 0}));
    }

    void wallsCastShadowsAndThePenTogglesQuarters() {
        TownEditor editor;
        editor.takeKind(56, "P");
        editor.dragCells({{4, 4}, {5, 6}});
        QCOMPARE(editor.savedAt({6, 4})[4], 0);
        QCOMPARE(editor.savedAt({6, 6})[4], 5);
        editor.press("J");
        const int quarter = (editor.pointOf({1, 0}) - editor.pointOf({0, 0})).x() / 4;
        const auto dab = [&](QPoint way) {
            QTest::mouseClick(&editor.canvas(), Qt::LeftButton, {},
                              editor.pointOf({6, 6}) + way * quarter);
        };
        dab({1, 1});
        QCOMPARE(editor.savedAt({6, 6})[4], 13);
        dab({-1, -1});
        QCOMPARE(editor.savedAt({6, 6})[4], 12);
        editor.takeKind(16, "P");
        editor.dragCells({{4, 4}, {5, 6}});
        QCOMPARE(editor.savedAt({6, 5})[4], 0);
        QCOMPARE(editor.savedAt({6, 6})[4], 8);
    }

    void whatCannotBeSavedCannotBeDoneUntilItIsATilewrightMap() {
        TownEditor editor;
        editor.take(treeTile);
        for (const char* id : {"edit.flipHorizontally", "edit.bake", "layer.addGrid"})
            QVERIFY2(!editor.isEnabled(id), id);
        editor.trigger("tool.mirrorHorizontally");
        editor.clickCell({2, 5});
        QCOMPARE(editor.savedAt({9, 5})[3], 1);
        editor.trigger("tool.allLayers");
        editor.press("R");
        editor.dragCells({{2, 4}, {4, 6}});
        editor.press("X");
        QVERIFY(editor.notices().contains("cannot flip") && !editor.document().isModified());
        editor.answerFileChooser(editor.path("town.twmap"), "Tilewright");
        editor.clickButton("Save As…");
        editor.press("X");
        QVERIFY(editor.document().isModified() && editor.isEnabled("layer.addGrid"));
    }

    void passabilityIsShownSavedSharedAndUndone() {
        TownEditor editor;
        MapSession& town = editor.session();
        editor.dropFiles({editor.dataPath("Map002")});
        editor.take(treeTile);
        editor.clickCell({5, 5});
        editor.trigger("view.passability");
        const QImage passable = editor.canvas().grab().toImage();
        user::clickButton(editor.panel("properties"), "Solid");
        QVERIFY(editor.control<QCheckBox>("Left").isChecked());
        const QPoint middle = editor.pointOf({5, 5});
        QVERIFY(editor.canvas().grab().toImage().pixel(middle) != passable.pixel(middle));
        user::clickButton(editor.panel("properties"), "Bush");
        editor.trigger("file.save");
        QCOMPARE(editor.judged("Tilesets")[1]["flags"], QJsonValue(QJsonArray{16, 0x4f, 0}));
        QVERIFY(!editor.document().isModified());
        QVERIFY(town.map().tileset.isSolid(treeTile) && !town.document().isModified());
        editor.trigger("edit.undo");
        QVERIFY(!editor.control<QCheckBox>("Bush").isChecked());
        editor.trigger("edit.undo");
        editor.trigger("file.save");
        QCOMPARE(editor.judged("Tilesets")[1]["flags"], QJsonValue(QJsonArray{16, 0, 0}));
    }

    void eventsShowWhatTheyDoAndKeepToCellsOfTheirOwn() {
        TownEditor editor;
        editor.press("V");
        editor.clickCell({1, 1});
        editor.panel("properties");
        QCOMPARE(editor.control<QLabel>("eventContents").text(),
                 "Page 1: Player touch\n   “<b>Mind</b> the step”\n   Transfer to map 2 at 4,5");
        QCOMPARE(editor.control<QDoubleSpinBox>("Column").value(), 1);
        editor.dragCells({{1, 1}, {3, 1}});
        QVERIFY(editor.notices().contains("event at 3,1 already") && !editor.document().canUndo());
        editor.press("Ctrl+C");
        editor.dropFiles({editor.dataPath("Map002")});
        editor.press("Ctrl+Shift+V");
        editor.press("Ctrl+S");
        QCOMPARE(editor.eventPlace("Map002", 3), QPoint(2, 1));
        QCOMPARE(editor.judged("Map002")["events"][3]["pages"],
                 editor.judged("Map001")["events"][1]["pages"]);
    }

    void labelsMakeWayForTheBrush() {
        TownEditor editor;
        const QRect above = QRect(editor.pointOf({1, 0}), editor.pointOf({3, 1})).normalized();
        editor.press("B");
        const QImage labelled = editor.canvas().grab(above).toImage();
        editor.moveTo({9, 8});
        QVERIFY(editor.canvas().grab(above).toImage() != labelled);
        editor.press("V");
        QCOMPARE(editor.canvas().grab(above).toImage(), labelled);
    }

    void transfersAndTheStartFollowACropEvenInAMapWithUnsavedWork() {
        TownEditor editor;
        MapSession& town = editor.session();
        editor.dropFiles({editor.dataPath("Map002")});
        MapSession& inn = editor.session();
        editor.take(treeTile);
        editor.clickCell({5, 5});
        editor.workspace().setCurrent(&town);
        editor.press("R");
        editor.dragCells({{1, 1}, {10, 8}});
        editor.trigger("map.crop");
        editor.press("Ctrl+S");
        editor.press("Ctrl+S");
        QCOMPARE(editor.eventPlace("Map001", 2), QPoint(2, 0));
        QCOMPARE(editor.doorTarget("Map001"), QPoint(4, 5));
        QCOMPARE(editor.doorTarget("Map002"), QPoint(3, 4));
        QCOMPARE(editor.judged("System")["startX"].toInt(), 5);
        editor.workspace().setCurrent(&inn);
        QCOMPARE(editor.savedAt({5, 5})[3], 1);
        QCOMPARE(editor.doorTarget("Map002"), QPoint(3, 4));
        editor.workspace().setCurrent(&town);
        editor.trigger("edit.undo");
        editor.trigger("file.save");
        QCOMPARE(editor.doorTarget("Map002"), QPoint(4, 5));
    }

    void theTreeAddsDuplicatesRenamesAndRemovesMaps() {
        TownEditor editor;
        const auto click = [&](const QString& button) {
            user::clickButton(editor.panel("maps"), button);
            editor.waitForJobs();
        };
        editor.answerDialog([](QDialog& dialog) {
            user::typeInto(user::control<QLineEdit>(dialog, "Name"), "Shop");
            user::typeInto(user::control<QSpinBox>(dialog, "Width"), "21");
            user::clickButton(dialog, "Add");
        });
        click("Add Map…");
        QTRY_COMPARE(editor.session().title(), "Shop");
        QCOMPARE(editor.map().size, CellSize({21, 13}));
        editor.take(treeTile);
        editor.clickCell({5, 5});
        click("Duplicate Map");
        QCOMPARE(editor.session().title(), "Shop copy");
        QCOMPARE(storedId(editor.judged("Map004"), 3, {5, 5}), 1);

        editor.tree().setFocus();
        editor.press("F2");
        editor.type("Cellar");
        editor.press("Return");
        QTRY_COMPARE(editor.session().title(), "Cellar");
        QCOMPARE(editor.judged("MapInfos")[4]["name"].toString(), "Cellar");

        editor.tree().setFocus();
        editor.answerWith("Remove");
        editor.press("Del");
        QVERIFY(editor.judged("MapInfos")[4].isNull() && !QFile::exists(editor.dataPath("Map004")));
        QCOMPARE(editor.tree().topLevelItemCount(), 3);
        for (QWidget* undo : user::controlsNamed(editor.window(), "Undo")) {
            if (undo->inherits("QPushButton"))
                QTest::mouseClick(undo, Qt::LeftButton);
        }
        editor.waitForJobs();
        QCOMPARE(editor.tree().topLevelItem(3)->text(0), "Cellar");
        QCOMPARE(storedId(editor.judged("Map004"), 3, {5, 5}), 1);
    }

    void sheetsAreShownInEightColumns() {
        TownEditor editor;
        auto* picker = editor.panel("tiles").findChild<TilePicker*>();
        QTest::mouseClick(picker->viewport(), Qt::LeftButton, {}, picker->rectOf({1, 0}).center());
        for (int row = 0; row < 16; ++row)
            QTest::keyClick(picker, Qt::Key_Down);
        QCOMPARE(editor.session().stamp(), Stamp::of(Cell::ofTile({{}, {9, 0}})));
    }
};

TW_REGISTER_TEST(MakerEditingGuiTest)

} // namespace tilewright

#include "maker_editing_gui_test.moc"
