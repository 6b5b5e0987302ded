#include "tests/gui/support/accessibility.h"

#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

namespace tilewright {
namespace {

template <typename... Kinds>
bool isOneOf(const QWidget* widget) {
    return (qobject_cast<const Kinds*>(widget) || ...);
}

bool isSmallControl(const QWidget* widget) {
    return isOneOf<QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit>(
        widget);
}

/// Qt's own parts of a larger control are reached through that.
bool isInnerPart(const QWidget* widget) {
    const QWidget* parent = widget->parentWidget();
    return isOneOf<QScrollBar, QHeaderView, QScrollArea, QLabel, QDialogButtonBox>(widget) ||
           isSmallControl(parent) || isOneOf<QTabBar, QAbstractScrollArea>(parent) ||
           widget->objectName().startsWith("qt_");
}

bool takesTabFocus(const QWidget* widget) {
    return (widget->focusPolicy() & Qt::TabFocus) != 0;
}

/// One button of an exclusive group takes Tab, and the arrow keys lead to the others.
bool isReachable(const QWidget* widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return takesTabFocus(widget) || (button && (button->group() || button->autoExclusive()));
}

bool hasName(QWidget* widget) {
    return !widget->accessibleName().isEmpty() ||
           (isOneOf<QAbstractButton>(widget) &&
            !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty());
}

} // namespace

QStringList accessibilityFaults(const QWidget& window) {
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isControl =
            isSmallControl(widget) || (takesTabFocus(widget) && !widget->focusProxy());
        if (!isControl || widget->window() != &window || !widget->isVisible() ||
            isInnerPart(widget))
            continue;
        const QString which =
            QStringLiteral("%1 \"%2\" in %3 of %4")
                .arg(widget->metaObject()->className(),
                     widget->accessibleName() + widget->property("text").toString(),
                     widget->parentWidget()->metaObject()->className(),
                     window.metaObject()->className());
        if (!hasName(widget))
            faults.append(which + " has no name");
        // What OK and Cancel do needs no telling.
        if (isSmallControl(widget) && widget->toolTip().isEmpty() &&
            !isOneOf<QDialogButtonBox>(widget->parentWidget()))
            faults.append(which + " has no tooltip");
        if (!isReachable(widget))
            faults.append(which + " cannot be reached by keyboard");
    }
    return faults;
}

} // namespace tilewright
