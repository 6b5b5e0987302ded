#include "core/render/picture_effects.h"

#include <QPainter>

namespace tilewright {

QImage tintedPicture(const QImage& picture, QRgb tint) {
    if (tint == noTint || picture.isNull())
        return picture;
    QImage result = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&result);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(result.rect(), QColor::fromRgb(tint));
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, picture);
    painter.fillRect(result.rect(), QColor::fromRgba(tint));
    return result;
}

QRgb averageColourOf(const QImage& picture) {
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    std::array<qint64, 4> sums{};
    for (int y = 0; y < pixels.height(); ++y) {
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(pixels.constScanLine(y)), pixels.width())) {
            sums[0] += qRed(pixel);
            sums[1] += qGreen(pixel);
            sums[2] += qBlue(pixel);
            sums[3] += qAlpha(pixel);
        }
    }
    const qint64 count = std::max<qint64>(1, qint64{pixels.width()} * pixels.height());
    const auto mean = [&](int channel) { return static_cast<int>(sums[channel] / count); };
    return qRgba(mean(0), mean(1), mean(2), mean(3));
}

} // namespace tilewright
