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

QRgb thickened(QRgb colour, double times) {
    if (qAlpha(colour) == 0)
        return colour;
    const double factor = std::min(times, 255.0 / qAlpha(colour));
    const auto part = [factor](int channel) { return std::min(255, qRound(channel * factor)); };
    return qRgba(part(qRed(colour)), part(qGreen(colour)), part(qBlue(colour)),
                 part(qAlpha(colour)));
}

QImage reducedCutOut(const QImage& picture, QSize size) {
    const QImage whole = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QImage reduced = whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // No pixel gets firmer than the firmest that it stands for, so shadows stay as they are.
    std::vector<int> firmest(std::size_t(size.width()) * size.height());
    for (int y = 0; y < whole.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(whole.constScanLine(y));
        int* most = &firmest[std::size_t(y * size.height() / whole.height()) * size.width()];
        for (int x = 0; x < whole.width(); ++x) {
            int& alpha = most[x * size.width() / whole.width()];
            alpha = std::max(alpha, qAlpha(row[x]));
        }
    }
    const int* most = firmest.data();
    for (int y = 0; y < size.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(reduced.scanLine(y)), size.width()))
            pixel = thickened(pixel, std::clamp(*most++ / (qAlpha(pixel) + 0.001), 1.0, 2.5));
    }
    return reduced;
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
