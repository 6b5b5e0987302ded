#include "core/formats/ldtk/writing/naming.h"

#include "core/formats/exporting/export_names.h"

#include <QColor>
#include <QRegularExpression>

namespace tilewright::ldtk {

QString identifierOf(const QString& name, const QString& fallback) {
    static const QRegularExpression allowed(QStringLiteral("\\A[A-Za-z_][A-Za-z0-9_]*\\z"));
    return name.contains(allowed) ? name : asciiIdentifier(name, fallback);
}

QString colorText(QRgb color) {
    return QColor::fromRgb(color).name();
}

QJsonObject styleJson(const LayerStyle& style) {
    const auto factor = [](double parallax) {
        constexpr double steps = 1e6;
        return std::round(std::clamp(1 - parallax, -1.0, 1.0) * steps) / steps;
    };
    return {{"displayOpacity", style.opacity},
            {"pxOffsetX", qRound(style.offset.x())},
            {"pxOffsetY", qRound(style.offset.y())},
            {"parallaxFactorX", factor(style.parallax.x())},
            {"parallaxFactorY", factor(style.parallax.y())},
            {"parallaxScaling", style.parallax == QPointF(1, 1)}};
}

} // namespace tilewright::ldtk
