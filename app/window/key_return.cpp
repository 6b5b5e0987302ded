#include "app/window/key_return.h"

#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimer>

namespace tilewright {

KeyReturn::KeyReturn(MapTabs& tabs) : QObject(&tabs), m_tabs(tabs) {
    qApp->installEventFilter(this);
}

bool KeyReturn::endsTyping(const QWidget& widget, int key) const {
    if (widget.window() != m_tabs.window() && !qobject_cast<QDockWidget*>(widget.window()))
        return false;
    if (m_tabs.canvas() && m_tabs.canvas() == widget.parentWidget())
        return false;
    if (qobject_cast<const QPlainTextEdit*>(&widget))
        return key == Qt::Key_Escape;
    const bool takesTyping = qobject_cast<const QLineEdit*>(&widget) ||
                             qobject_cast<const QAbstractSpinBox*>(&widget) ||
                             qobject_cast<const QComboBox*>(&widget) ||
                             qobject_cast<const QAbstractScrollArea*>(&widget);
    return key == Qt::Key_Escape ||
           (takesTyping && (key == Qt::Key_Return || key == Qt::Key_Enter));
}

void KeyReturn::focusCanvas() {
    QWidget* canvas = m_tabs.canvas();
    if (!canvas || QApplication::activeModalWidget())
        return;
    if (qobject_cast<QDockWidget*>(QApplication::activeWindow()))
        canvas->activateWindow();
    canvas->setFocus();
}

bool KeyReturn::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || watched != QApplication::focusWidget() ||
        !endsTyping(*QApplication::focusWidget(), static_cast<QKeyEvent*>(event)->key()))
        return false;
    // Queued twice, since an editor in a list closes by a queued call that it has yet to make.
    QTimer::singleShot(0, this, [this] { QTimer::singleShot(0, this, &KeyReturn::focusCanvas); });
    return false;
}

} // namespace tilewright
