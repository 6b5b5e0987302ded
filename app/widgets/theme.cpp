#include "app/widgets/theme.h"

#include "app/widgets/flat_style.h"

#include <QApplication>
#include <QPainter>
#include <QToolTip>

namespace tilewright {
namespace {

ThemeColors& appliedColors() {
    static ThemeColors colors = darkColors();
    return colors;
}

QPalette paletteOf(const ThemeColors& colors) {
    QPalette palette(colors.raised, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, mixed(colors.window, colors.text, 0.38F));
    }
    for (const auto role : {QPalette::Mid, QPalette::Light, QPalette::Midlight})
        palette.setColor(role, colors.border);
    palette.setColor(QPalette::Dark, colors.canvas);
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, mixed(colors.base, colors.text, 0.03F));
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    palette.setColor(QPalette::PlaceholderText, colors.mutedText);
    palette.setColor(QPalette::Highlight, mixed(colors.base, colors.accent, 0.3F));
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::LinkVisited, colors.accent);
    palette.setColor(QPalette::BrightText, colors.error);
    return palette;
}

} // namespace

ThemeColors darkColors() {
    return {.window = QColor(0x24272e),
            .base = QColor(0x1c1e24),
            .raised = QColor(0x323640),
            .canvas = QColor(0x15171b),
            .border = QColor(0x3b404b),
            .text = QColor(0xe2e5ea),
            .mutedText = QColor(0x9aa1ae),
            .accent = QColor(0x4fa8ff),
            .onAccent = QColor(0x0b1623),
            .warning = QColor(0xf0b44c),
            .error = QColor(0xff7a76),
            .chequerLight = QColor(0x363940),
            .chequerDark = QColor(0x2b2e34)};
}

ThemeColors lightColors() {
    return {.window = QColor(0xf1f2f5),
            .base = QColor(0xffffff),
            .raised = QColor(0xfcfcfd),
            .canvas = QColor(0xd5d8de),
            .border = QColor(0xcdd1d9),
            .text = QColor(0x20242b),
            .mutedText = QColor(0x626a78),
            .accent = QColor(0x1669d2),
            .onAccent = QColor(0xffffff),
            .warning = QColor(0x9c6200),
            .error = QColor(0xc62f2a),
            .chequerLight = QColor(0xffffff),
            .chequerDark = QColor(0xe7e9ed)};
}

const ThemeColors& themeColors() {
    return appliedColors();
}

void applyTheme(const ThemeColors& colors) {
    appliedColors() = colors;
    if (!qobject_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const QPalette palette = paletteOf(colors);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor mixed(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

void paintChequer(QPainter& painter, const QRect& area) {
    constexpr int square = 6;
    QImage pattern(2, 2, QImage::Format_RGB32);
    pattern.fill(themeColors().chequerLight);
    pattern.setPixelColor(1, 0, themeColors().chequerDark);
    pattern.setPixelColor(0, 1, themeColors().chequerDark);
    QBrush brush(pattern.scaled(2 * square, 2 * square));
    brush.setTransform(QTransform::fromTranslate(area.x(), area.y()));
    painter.fillRect(area, brush);
}

} // namespace tilewright
