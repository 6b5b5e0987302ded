#include "core/render/picture_effects.h"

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

QPainter::CompositionMode compositionOf(BlendMode mode) {
    using enum QPainter::CompositionMode;
    // In the order of `BlendMode`.
    constexpr std::array modes{
        CompositionMode_SourceOver, CompositionMode_Plus,       CompositionMode_Multiply,
        CompositionMode_Screen,     CompositionMode_Overlay,    CompositionMode_Darken,
        CompositionMode_Lighten,    CompositionMode_ColorDodge, CompositionMode_ColorBurn,
        CompositionMode_HardLight,  CompositionMode_SoftLight,  CompositionMode_Difference,
        CompositionMode_Exclusion};
    return modes.at(static_cast<std::size_t>(mode));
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
