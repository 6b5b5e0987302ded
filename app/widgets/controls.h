#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace tilewright {

/// A text without its mnemonic's `&` and trailing dots or colon.
QString plainLabel(const QString& text);
/// Users' text made safe for a menu entry, tab or button, and for a tooltip.
QString withoutMnemonics(QString text);
QString plainToolTip(const QString& text);

/// Gives a control its accessible name and its tooltip, which is the name unless one is given.
void describe(QWidget* control, const QString& name, const QString& toolTip = {});

/// A flat button that mirrors an action, or one to connect by hand.
QToolButton* iconButton(QAction* action);
QToolButton* iconButton(const QString& iconName, const QString& name);

/// Wrapped plain text in the muted colour, and a bold line above a group of controls.
QLabel* hintLabel(const QString& text = {});
QLabel* headingLabel(const QString& text);

/// A field with a magnifier and a button that clears it.
QLineEdit* filterField(const QString& name);
QSpinBox* spinBox(int minimum, int maximum, int value, const QString& suffix = {});
/// Lays controls side by side, sharing the width equally.
QWidget* controlRow(std::initializer_list<QWidget*> controls);

} // namespace tilewright
