#pragma once

#include <QIcon>

namespace tilewright {

/// A file of resources/icons, named without ".svg". It is drawn when first shown, in the theme's
/// text colour, or in the accent colour when checked.
QIcon themedIcon(const QString& name);

/// Draws the same in any colour, crisply at any scale.
void paintIcon(QPainter& painter, const QRect& area, const QString& name, const QColor& color);

/// The application's own icon, in its own colours.
QIcon applicationIcon();

} // namespace tilewright
