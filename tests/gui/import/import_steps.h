#pragma once

#include "app/import/import_dialog.h"
#include "tests/gui/support/editor_fixture.h"

#include <QApplication>

namespace tilewright {

inline QString savedSheet(const EditorFixture& editor, const QString& name, const QImage& sheet) {
    QDir().mkpath(QFileInfo(editor.path(name)).path());
    sheet.save(editor.path(name), "PNG");
    return editor.path(name);
}

inline ImportDialog& openImportDialog() {
    auto* dialog = qobject_cast<ImportDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        qFatal("The import dialog is not open");
    return *dialog;
}

inline ImportDialog& dropSheet(EditorFixture& editor, const QString& name, const QImage& sheet) {
    editor.dropFiles({savedSheet(editor, name, sheet)});
    return openImportDialog();
}

inline void pressEnterIn(EditorFixture& editor, ImportDialog& dialog) {
    const QPointer open(&dialog);
    QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    QTRY_VERIFY(!open || !open->isVisible());
    editor.waitForJobs();
}

inline QPoint middleOfTile(const SheetView& view, int column, int row) {
    return view.areaOf({column, row, 1, 1}).center().toPoint();
}

/// Counts the drops, mouse presses and key chords that reach the application.
class ActionCounter : public QObject {
public:
    ActionCounter() { QCoreApplication::instance()->installEventFilter(this); }
    int count() const { return m_count; }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = dynamic_cast<const QKeyEvent*>(event);
        const bool isChord = event->type() == QEvent::ShortcutOverride &&
                             key->key() != Qt::Key_Control && key->key() != Qt::Key_Shift;
        const bool isAction =
            isChord || event->type() == QEvent::Drop || event->type() == QEvent::MouseButtonPress;
        // An event is seen again at each parent that it is passed on to.
        const std::pair action(event->type(), key ? key->key() : 0);
        if (isAction && std::exchange(m_last, action) != action)
            ++m_count;
        if (event->type() == QEvent::MouseButtonRelease)
            m_last = {};
        return false;
    }

private:
    int m_count = 0;
    std::pair<QEvent::Type, int> m_last{QEvent::None, 0};
};

} // namespace tilewright
