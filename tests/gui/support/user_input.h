#pragma once

#include <QAbstractButton>
#include <QComboBox>
#include <QTest>

/// What a user does to any widget.
namespace tilewright::user {

/// The controls in `parent` with this accessible name or object name, or buttons with this text.
/// Visible ones come first.
QList<QWidget*> controlsNamed(const QWidget& parent, const QString& name);

/// The first of those that has this type. There must be one.
template <typename Control>
Control& control(const QWidget& parent, const QString& name) {
    for (QWidget* widget : controlsNamed(parent, name)) {
        if (auto* found = qobject_cast<Control*>(widget))
            return *found;
    }
    qFatal("There is no such control as \"%s\"", qPrintable(name));
}

void clickButton(const QWidget& parent, const QString& name);
/// Replaces the text of a line edit or spin box.
void typeInto(QWidget& field, const QString& text);
/// Walks to an entry with the arrow keys.
void choose(QComboBox& box, const QString& text);
/// Unlike `QTest::mouseMove`, it carries the buttons and keys that are down.
void moveMouse(QWidget& widget, QPoint point, Qt::MouseButtons buttons = {},
               Qt::KeyboardModifiers modifiers = {});
/// Presses at the first point, passes through the others and releases at the last.
void drag(QWidget& widget, const QList<QPoint>& points, Qt::KeyboardModifiers modifiers = {},
          Qt::MouseButton button = Qt::LeftButton);

} // namespace tilewright::user
