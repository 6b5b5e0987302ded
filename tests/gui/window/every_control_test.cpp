#include "app/help/manual_window.h"
#include "core/starter/sample_island.h"
#include "tests/gui/support/accessibility.h"
#include "tests/gui/support/editor_fixture.h"

#include <QApplication>
#include <QFileDialog>

namespace tilewright {

class EveryControlTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowIsAccessibleWithEveryToolAndPanel() {
        EditorFixture editor(sampleIsland());
        QStringList faults;
        for (const Command& command : editor.shell().commands()) {
            const QString& id = command.spec.id;
            if (id.startsWith("panel."))
                editor.panel(id.section(u'.', 1));
            else if (id.startsWith("tool.") && command.action->isEnabled())
                editor.trigger(id);
            faults += accessibilityFaults(editor.window());
        }
        editor.press("F1");
        faults += accessibilityFaults(*editor.window().findChild<ManualWindow*>());
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void everyDialogIsAccessibleAndFitsASmallScreen() {
        EditorFixture editor(sampleIsland());
        QStringList faults;
        int inspected = 0;
        const auto inspect = [&](QDialog& dialog) {
            if (qobject_cast<QFileDialog*>(&dialog))
                return;
            ++inspected;
            faults += accessibilityFaults(dialog);
            if (dialog.width() > 1280 || dialog.height() > 690)
                faults.append(dialog.windowTitle() + " is too large");
        };
        editor.answerOtherDialogs(inspect);
        for (const Command& command : editor.shell().commands()) {
            if (!command.spec.text.endsWith(u'…') || !command.action->isEnabled())
                continue;
            editor.trigger(command.spec.id);
            for (QDialog* dialog : editor.window().findChildren<QDialog*>()) {
                if (dialog->isVisible())
                    inspect(*dialog);
                dialog->reject();
            }
        }
        QVERIFY(inspected >= 5);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void theWindowFitsASmallScreen() {
        EditorFixture editor(sampleIsland());
        const QSize smallest = editor.window().minimumSizeHint();
        QVERIFY(smallest.width() <= 1000 && smallest.height() <= 600);
    }

    void tabLeadsFromTheCanvasThroughThePanelsAndBack() {
        EditorFixture editor(sampleIsland());
        QStringList visited;
        for (int step = 0; step < 200 && (step == 0 || !editor.canvas().hasFocus()); ++step) {
            editor.press("Tab");
            visited.append(QApplication::focusWidget()->accessibleName());
        }
        QVERIFY(editor.canvas().hasFocus());
        for (const char* name : {"Terrains", "Layers", "Opacity", "Open maps", "Brush"})
            QVERIFY2(visited.contains(name), name);
    }

    void theCheckNoticesABareControl() {
        QWidget window;
        (new QComboBox(&window))->setFocusPolicy(Qt::NoFocus);
        window.show();
        QCOMPARE(accessibilityFaults(window).size(), 3);
    }
};

TW_REGISTER_TEST(EveryControlTest)

} // namespace tilewright

#include "every_control_test.moc"
