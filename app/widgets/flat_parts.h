#pragma once

#include <QPainter>
#include <QStyleOption>

/// The pictures that `FlatStyle` draws.
namespace tilewright::flat {

/// A rounded box. Either colour may be transparent.
void drawBox(QPainter& painter, const QRectF& area, const QColor& fill,
             const QColor& outline = Qt::transparent, double radius = 4);

/// Whether it has the focus in a window where the keyboard has been moving that.
bool showsFocus(const QStyleOption& option);
/// Whether this is the button that Enter presses, which has the accent colour.
bool isPrimaryButton(const QStyleOption& option);

/// Underlines mnemonics while the keyboard is working the menus, and hides them otherwise.
Qt::TextFlag mnemonicFlag();

void drawButton(QPainter& painter, const QStyleOption& option);
void drawToolButton(QPainter& painter, const QStyleOption& option);
void drawField(QPainter& painter, const QStyleOption& option, const QColor& fill);
void drawCheckBox(QPainter& painter, const QStyleOption& option);
void drawRadioButton(QPainter& painter, const QStyleOption& option);
void drawTab(QPainter& painter, const QStyleOptionTab& tab);
void drawMenuItem(QPainter& painter, const QStyleOptionMenuItem& item);
void drawProgress(QPainter& painter, const QStyleOptionProgressBar& bar);
void drawSlider(QPainter& painter, const QStyleOptionSlider& slider, const QRect& handle);
/// A thin line through the middle of `area`.
void drawRule(QPainter& painter, const QRect& area, Qt::Orientation orientation);
/// A small icon, such as a chevron, in the middle of `area`.
void drawMark(QPainter& painter, const QRect& area, const QString& icon, bool enabled);

} // namespace tilewright::flat
