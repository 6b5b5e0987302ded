#include "core/import/detect/color_key.h"

#include <QHash>

#include <span>

namespace tilewright {

std::optional<QRgb> guessColorKey(const QImage& decoded) {
    constexpr QSize chipsetSize(480, 256);
    constexpr int tolerance = 8;
    const QImage image = decoded.convertToFormat(QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           static_cast<std::size_t>(image.width()) * image.height());
    QHash<QRgb, std::size_t> magentas;
    for (const QRgb pixel : pixels) {
        if (qAlpha(pixel) != 255)
            return std::nullopt;
        if (qGreen(pixel) < tolerance && std::min(qRed(pixel), qBlue(pixel)) > 255 - tolerance)
            ++magentas[pixel];
    }
    if (decoded.size() == chipsetSize && decoded.colorCount() > 0)
        return decoded.color(0);
    const auto commonest = std::max_element(magentas.cbegin(), magentas.cend());
    if (commonest == magentas.cend() || *commonest * 200 < pixels.size())
        return std::nullopt;
    return commonest.key();
}

std::optional<QRgb> colorKeyFor(const QImage& decoded, const SheetHints& hints) {
    return hints.colorKey || !hints.guessColorKey ? hints.colorKey : guessColorKey(decoded);
}

} // namespace tilewright
