#include "app/export/export_presets.h"
#include "app/window/notice_card.h"
#include "core/formats/registry.h"
#include "core/io/files.h"
#include "core/render/region_renderer.h"
#include "core/starter/starter_art.h"
#include "tests/gui/support/editor_fixture.h"
#include "tests/support/image_difference.h"
#include "tests/support/showcase_map.h"

#include <QCheckBox>

namespace tilewright {
namespace {

void choosePreset(QDialog& dialog, const QString& formatId) {
    auto& list = user::control<QListWidget>(dialog, "Format");
    const QListWidgetItem* item = list.findItems(formatWithId(formatId)->name, Qt::MatchExactly)[0];
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
}

QLineEdit& pathField(QDialog& dialog) {
    return user::control<QLineEdit>(dialog, "File");
}

void pressEnter(QDialog& dialog) {
    QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
}

} // namespace

/// An editor whose map is kept in "level.twmap".
struct ExportFixture : EditorFixture {
    explicit ExportFixture(Map map = showcaseMap(), const QString& name = "level.twmap")
        : EditorFixture(std::move(map)) {
        session().setFile({path(name), QFileInfo(name).suffix()});
    }

    void exportAs(const QString& formatId, const DialogAnswers::Answer& adjust = {}) {
        answerDialog([&](QDialog& dialog) {
            choosePreset(dialog, formatId);
            if (adjust)
                adjust(dialog);
            pressEnter(dialog);
        });
        press("Ctrl+Shift+E");
    }

    QByteArray bytes(const QString& name) const { return readFile(path(name)).value_or(""); }
    void clearGround() {
        document().edit("Clear", [](Map& map) { *map.editGrid(LayerId{1}) = {}; });
    }
};

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void theShortcutAndEnterExportAnUnsavedMap() {
        EditorFixture editor(starterMap({4, 3}));
        editor.answerDialog(pressEnter);
        editor.press("Ctrl+Shift+E");
        QVERIFY(editor.map().exportTarget);
        const QString path = editor.map().exportTarget->path;
        QVERIFY(path.startsWith(QDir::homePath()));
        Task task;
        QCOMPARE(readMap(path, task).value_or(Map()).size, (CellSize{4, 3}));
        QVERIFY(editor.notices().contains("Exported"));
        QVERIFY(!editor.document().isModified());
    }

    void everyPresetWritesItsFormatWithTheOptionsThatApply() {
        const QMap<QString, QString> optionsById{{"tmx", "Extrusion Encoding"},
                                                 {"tmj", "Extrusion Encoding"},
                                                 {"phaser", "Extrusion Encoding"},
                                                 {"godot4", "Extrusion"},
                                                 {"godot3", "Extrusion"},
                                                 {"ldtk", "Extrusion"},
                                                 {"json", "Extrusion"},
                                                 {"csv", "Extrusion"},
                                                 {"png", "Scale Area"},
                                                 {"grid", ""}};
        QCOMPARE(exportPresets().size(), optionsById.size());
        ExportFixture editor;
        for (const ExportPreset& preset : exportPresets()) {
            const QString id = preset.format->id;
            QStringList shown;
            editor.exportAs(id, [&](QDialog& dialog) {
                for (const char* option : {"Extrusion", "Encoding", "Scale", "Area"}) {
                    if (user::control<QWidget>(dialog, option).isVisible())
                        shown.append(option);
                }
                user::typeInto(pathField(dialog), id);
            });
            QCOMPARE(shown.join(' '), optionsById[id]);
            QCOMPARE(editor.map().exportTarget->format, id);
            QVERIFY(!editor.bytes(id + '.' + preset.extension()).isEmpty());
        }
    }

    void optionsReachTheFileAndComeBackNextTime() {
        ExportFixture editor;
        editor.exportAs("tmx", [](QDialog& dialog) {
            user::typeInto(user::control<QSpinBox>(dialog, "Extrusion"), "2");
            user::choose(user::control<QComboBox>(dialog, "Encoding"), "gzip");
        });
        const QByteArray first = editor.bytes("level.tmx");
        QVERIFY(first.contains("compression=\"gzip\"") && first.contains("spacing=\"4\""));
        QVERIFY(editor.document().isModified());
        QVERIFY(!editor.document().canUndo());
        QFile::remove(editor.path("level.tmx"));
        editor.answerDialog(pressEnter);
        editor.press("Ctrl+Shift+E");
        QCOMPARE(editor.bytes("level.tmx"), first);
    }

    void aPictureShowsTheSelectionAtItsScale() {
        ExportFixture editor;
        editor.document().select("Select", CellSet(CellRect{2, 1, 3, 2}));
        editor.exportAs("png", [](QDialog& dialog) {
            user::typeInto(user::control<QSpinBox>(dialog, "Scale"), "200");
            user::choose(user::control<QComboBox>(dialog, "Area"), "Selection (3 × 2)");
        });
        QCOMPARE(imageDifference(QImage(editor.path("level.png")),
                                 renderMap(editor.map()).copy(64, 32, 96, 64).scaled(192, 128)),
                 "");
    }

    void exportAgainAsksOnlyTheFirstTimeAndWarnsOnlyOnce() {
        ExportFixture editor;
        editor.answerDialog([](QDialog& dialog) {
            choosePreset(dialog, "csv");
            pressEnter(dialog);
        });
        editor.press("Ctrl+E");
        QVERIFY(editor.notices().contains("cannot hold"));
        QVERIFY(!editor.bytes("level.csv").startsWith("-1,"));
        for (const NoticeCard* card : editor.window().findChildren<NoticeCard*>()) {
            if (card->notice().kind == NoticeKind::Warning)
                user::clickButton(*card, "Close");
        }
        editor.clearGround();
        editor.press("Ctrl+E");
        QVERIFY(editor.bytes("level.csv").startsWith("-1,"));
        QVERIFY(!editor.notices().contains("cannot hold"));
    }

    void ofTwoExportsUnderWayTheNewerOneStays() {
        ExportFixture editor;
        editor.exportAs("csv");
        editor.document().edit("Grow", [](Map& map) { map.size = {1500, 1500}; });
        editor.shell().action("file.exportAgain")->trigger();
        editor.document().undo();
        editor.trigger("file.exportAgain");
        QCOMPARE(editor.bytes("level.csv").count('\n'), 18);
    }

    void aMapCanExportOnEverySave() {
        ExportFixture editor;
        editor.exportAs("csv", [](QDialog& dialog) {
            QTest::keyClick(&user::control<QCheckBox>(dialog, "Export on every save"),
                            Qt::Key_Space);
        });
        editor.clearGround();
        editor.press("Ctrl+S");
        QVERIFY(editor.bytes("level.csv").startsWith("-1,"));
    }

    void anotherFileIsReplacedOnlyWithConsent() {
        ExportFixture editor;
        TW_VERIFY_OK(writeFile(editor.path("level.ldtk"), "precious"));
        editor.exportAs("ldtk", [&](QDialog&) { editor.answerWith("Cancel"); });
        QCOMPARE(editor.bytes("level.ldtk"), "precious");
        editor.exportAs("ldtk", [&](QDialog&) { editor.answerWith("Replace"); });
        QVERIFY(editor.bytes("level.ldtk").startsWith('{'));
    }

    void theFileChooserSetsThePath() {
        ExportFixture editor;
        editor.exportAs("godot4", [&](QDialog& dialog) {
            editor.answerFileChooser(editor.path("chosen.tscn"));
            user::clickButton(dialog, "Choose a file");
        });
        QVERIFY(editor.bytes("chosen.tscn").contains("TileMapLayer"));
    }

    void pathsThatCannotWorkAreRefused() {
        ExportFixture editor(showcaseMap(), "level.tmx");
        QString proposed;
        QList<bool> allowed;
        editor.answerDialog([&](QDialog& dialog) {
            proposed = QFileInfo(pathField(dialog).text()).fileName();
            for (const char* typed : {"level.tmx", "gone/level.tmx", ".", "other"}) {
                user::typeInto(pathField(dialog), typed);
                allowed.append(user::control<QPushButton>(dialog, "Export").isEnabled());
            }
        });
        editor.press("Ctrl+Shift+E");
        QCOMPARE(proposed, "level-export.tmx");
        QCOMPARE(allowed, QList({false, false, false, true}));
        QVERIFY(!editor.map().exportTarget);
    }

    void aFailedExportSaysWhyAndIsNotRemembered() {
        ExportFixture editor(Map::blank({2, 2}, {16, 24}));
        editor.exportAs("ldtk");
        QVERIFY(editor.notices().contains("square tiles"));
        QVERIFY(!editor.map().exportTarget);
    }
};

TW_REGISTER_TEST(ExportDialogTest)

} // namespace tilewright

#include "export_dialog_test.moc"
