#pragma once

#include <QImage>

class QPainter;

namespace tilewright {

/// Draws a picture in the middle of a box: shrunk smoothly to fit, or grown by a whole factor.
void paintThumbnail(QPainter& painter, const QRect& box, const QImage& picture);

} // namespace tilewright
