#include "app/window/key_return.h"

#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>

namespace tilewright {

KeyReturn::KeyReturn(MapTabs& tabs) : QObject(&tabs), m_tabs(tabs) {
    qApp->installEventFilter(this);
}

bool KeyReturn::endsTyping(const QWidget& widget, int key) const {
    if (widget.window() != m_tabs.window() && !qobject_cast<QDockWidget*>(widget.window()))
        return false;
    const bool takesTyping = qobject_cast<const QLineEdit*>(&widget) ||
                             qobject_cast<const QAbstractSpinBox*>(&widget) ||
                             qobject_cast<const QComboBox*>(&widget) ||
                             qobject_cast<const QAbstractScrollArea*>(&widget);
    return key == Qt::Key_Escape ||
           (takesTyping && (key == Qt::Key_Return || key == Qt::Key_Enter));
}

bool KeyReturn::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || watched != QApplication::focusWidget() ||
        !endsTyping(*QApplication::focusWidget(), static_cast<QKeyEvent*>(event)->key()))
        return false;
    // Once the widget has had the key.
    QTimer::singleShot(0, this, [this] {
        if (QWidget* canvas = m_tabs.canvas(); canvas && !QApplication::activeModalWidget()) {
            if (qobject_cast<QDockWidget*>(QApplication::activeWindow()))
                canvas->activateWindow();
            canvas->setFocus();
        }
    });
    return false;
}

} // namespace tilewright
