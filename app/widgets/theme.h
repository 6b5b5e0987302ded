#pragma once

#include <QColor>

class QPainter;
class QRect;

namespace tilewright {

/// Read these when painting: a change of theme repaints every widget.
struct ThemeColors {
    /// Panels, bars and dialogs.
    QColor window;
    /// Lists and text fields.
    QColor base;
    /// Buttons and menus.
    QColor raised;
    /// Around the map.
    QColor canvas;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    QColor warning;
    QColor error;
    QColor chequerLight;
    QColor chequerDark;
};

ThemeColors darkColors();
ThemeColors lightColors();

const ThemeColors& themeColors();
/// Gives the whole application our style and these colours.
void applyTheme(const ThemeColors& colors);

/// `share` of `to` mixed into `from`.
QColor mixed(const QColor& from, const QColor& to, float share);
/// The ground under transparency.
void paintChequer(QPainter& painter, const QRect& area);

} // namespace tilewright
