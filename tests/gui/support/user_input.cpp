#include "tests/gui/support/user_input.h"

#include "app/widgets/controls.h"

#include <QApplication>

namespace tilewright::user {

QList<QWidget*> controlsNamed(const QWidget& parent, const QString& name) {
    QList<QWidget*> visible;
    QList<QWidget*> hidden;
    for (QWidget* widget : parent.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        if (widget->accessibleName() == name || widget->objectName() == name ||
            (button && plainLabel(button->text()) == plainLabel(name)))
            (widget->isVisible() ? visible : hidden).append(widget);
    }
    return visible + hidden;
}

void clickButton(const QWidget& parent, const QString& name) {
    auto& button = control<QAbstractButton>(parent, name);
    QVERIFY2(button.isVisible() && button.isEnabled(), qPrintable(name + " cannot be clicked"));
    // A check box reacts only on its box and text, which lie at its left.
    QTest::mouseClick(&button, Qt::LeftButton, {},
                      {std::min(8, button.width() / 2), button.height() / 2});
}

void typeInto(QWidget& field, const QString& text) {
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    if (text.isEmpty())
        QTest::keyClick(&field, Qt::Key_Backspace);
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, letter, {});
}

void choose(QComboBox& box, const QString& text) {
    const int wanted = box.findText(text);
    QVERIFY2(wanted >= 0, qPrintable("There is no entry " + text));
    for (int steps = 0; steps < box.count() && box.currentIndex() != wanted; ++steps)
        QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    QCOMPARE(box.currentText(), text);
}

void moveMouse(QWidget& widget, QPoint point, Qt::MouseButtons buttons,
               Qt::KeyboardModifiers modifiers) {
    QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, buttons,
                     modifiers);
    QApplication::sendEvent(&widget, &move);
}

void drag(QWidget& widget, const QList<QPoint>& points, Qt::KeyboardModifiers modifiers,
          Qt::MouseButton button) {
    QTest::mousePress(&widget, button, modifiers, points.first());
    for (const QPoint point : points.mid(1))
        moveMouse(widget, point, button, modifiers);
    QTest::mouseRelease(&widget, button, modifiers, points.last());
}

} // namespace tilewright::user
