#include "core/starter/starter_art.h"
#include "tests/gui/support/editor_fixture.h"

#include <QColorDialog>
#include <QLineEdit>

namespace tilewright {
namespace {

void bindInDialog(QDialog& dialog, const QString& command, Qt::Key key,
                  Qt::KeyboardModifiers modifiers = {}) {
    user::typeInto(user::control<QLineEdit>(dialog, "Filter"), command);
    QTest::keyClick(&user::control<QLineEdit>(dialog, "Shortcut"), key, modifiers);
}

} // namespace

class PreferencesTest : public QObject {
    Q_OBJECT

private slots:
    void choicesApplyAndAreRemembered() {
        EditorFixture editor(starterMap({20, 15}));
        const auto lightness = [&] {
            return editor.window().grab().toImage().pixelColor(900, 4).lightness();
        };
        QVERIFY(lightness() < 80);
        editor.answerDialog([](QDialog& dialog) {
            user::choose(user::control<QComboBox>(dialog, "Theme"), "Light");
            user::choose(user::control<QComboBox>(dialog, "Interface scale"), "150%");
            user::choose(user::control<QComboBox>(dialog, "Language"), "English");
            user::choose(user::control<QComboBox>(dialog, "Mouse wheel"), "Zooms");
            user::clickButton(dialog, "Grid colour");
        });
        editor.answerDialog([](QDialog& dialog) {
            static_cast<QColorDialog&>(dialog).setCurrentColor(QColor(255, 0, 0, 128));
            dialog.accept();
        });
        editor.press("Ctrl+,");
        QVERIFY(lightness() > 200);

        editor.restart();
        const Preferences& stored = editor.shell().preferences();
        QVERIFY(lightness() > 200);
        QCOMPARE(stored.interfaceScale(), 150);
        QCOMPARE(stored.language(), "en");
        QCOMPARE(stored.wheelAction(), WheelAction::Zoom);
        QCOMPARE(stored.gridColor().rgba(), qRgba(255, 0, 0, 128));
    }

    void aReboundKeyIsTakenFromItsOwnerUntilReset() {
        EditorFixture editor(starterMap({20, 15}));
        editor.answerDialog([](QDialog& dialog) {
            bindInDialog(dialog, "Add Group", Qt::Key_G, Qt::ControlModifier);
        });
        editor.trigger("edit.preferences");
        editor.restart();
        editor.open(starterMap({20, 15}));
        editor.press("Ctrl+G");
        QCOMPARE(editor.map().layers.size(), 2);
        QVERIFY(!editor.shell().viewOptions().isOn(ViewOption::Grid));
        QCOMPARE(editor.shell().action("layer.addGroup")->toolTip(), "Add Group (Ctrl+G)");

        editor.answerDialog([](QDialog& dialog) {
            bindInDialog(dialog, "Add Object Layer", Qt::Key_G, Qt::ControlModifier);
        });
        editor.trigger("edit.preferences");
        QVERIFY(editor.shell().action("layer.addGroup")->shortcut().isEmpty());

        editor.answerWith("Reset All");
        editor.trigger("edit.preferences");
        editor.press("Ctrl+G");
        QVERIFY(editor.shell().viewOptions().isOn(ViewOption::Grid));
    }

    void damagedSettingsGiveTheDefaults() {
        EditorFixture editor;
        QVERIFY(editor.window().close());
        for (const char* key : {"theme", "interfaceScale", "gridColor", "window/geometry",
                                "window/arrangement", "keys/view.grid"})
            QSettings().setValue(key, "\x01 nonsense");
        editor.crashAndRestart();
        QCOMPARE(editor.shell().preferences().interfaceScale(), 100);
        QVERIFY(editor.shell().preferences().gridColor().isValid());
        QVERIFY(editor.control<QDockWidget>("layers").isVisible());
    }
};

TW_REGISTER_TEST(PreferencesTest)

} // namespace tilewright

#include "preferences_test.moc"
