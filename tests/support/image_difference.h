#pragma once

#include <QImage>

namespace tilewright {

/// Empty when the pictures are the same; else where they first differ. Fully transparent pixels
/// are all alike. Compare as Format_ARGB32_Premultiplied with a program that draws that way.
QString imageDifference(const QImage& actual, const QImage& expected,
                        QImage::Format comparedAs = QImage::Format_ARGB32);

} // namespace tilewright
