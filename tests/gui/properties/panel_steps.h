#pragma once

#include "tests/gui/support/editor_fixture.h"

#include <QApplication>
#include <QColorDialog>
#include <QMenu>
#include <QTableView>

namespace tilewright {

/// What a user does in the Properties panel.
class PanelSteps {
public:
    explicit PanelSteps(EditorFixture& editor)
        : m_editor(editor), m_panel(editor.panel("properties")) {}
    /// The same in a dialog of such fields.
    PanelSteps(EditorFixture& editor, QWidget& dialog) : m_editor(editor), m_panel(dialog) {}

    template <typename Control = QWidget>
    Control& control(const QString& name) {
        return user::control<Control>(m_panel, name);
    }
    void click(const QString& name) {
        user::clickButton(m_panel, name);
        m_editor.waitForJobs();
    }
    void type(const QString& name, const QString& text) {
        QWidget& field = control(name);
        QVERIFY2(field.isVisible(), qPrintable(name));
        user::typeInto(field.focusProxy() ? *field.focusProxy() : field, text);
    }
    /// Opens a button's menu, which may block until it closes, and clicks an entry.
    void pick(const QString& button, const QString& entry) {
        bool picked = false;
        QTimer poll;
        poll.callOnTimeout([&] {
            if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
                picked = clickEntry(*menu, entry);
        });
        poll.start();
        click(button);
        QTRY_VERIFY(picked);
        m_editor.waitForJobs();
    }
    /// Opens the sheets of a tile's field, and clicks a tile of the one on show.
    void pickTile(const QString& button, TilePos pos) {
        click(button);
        QTRY_VERIFY(QApplication::activePopupWidget());
        auto& table = user::control<QTableView>(*QApplication::activePopupWidget(), "Tiles");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(pos.row, pos.column)).center());
    }
    void answerColor(const QColor& color) {
        m_editor.answerDialog([color](QDialog& dialog) {
            dynamic_cast<QColorDialog&>(dialog).setCurrentColor(color);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }

private:
    static bool clickEntry(QMenu& menu, const QString& text) {
        const QList<QAction*> entries = menu.actions();
        const auto entry = std::ranges::find(entries, text, &QAction::text);
        if (entry != entries.end())
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*entry).center());
        menu.close();
        return entry != entries.end();
    }

    EditorFixture& m_editor;
    QWidget& m_panel;
};

} // namespace tilewright
