#include "core/render/text_drawing.h"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>

#include <cmath>

namespace tilewright {

bool canDrawText() {
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return false;
    static const bool hasFonts = !QFontDatabase::families().isEmpty();
    return hasFonts;
}

QFont fontOf(const TextStyle& style) {
    constexpr int largestFont = 4096;
    QFont font(style.family);
    font.setPixelSize(std::clamp(style.pixelSize, 1, largestFont));
    font.setBold(style.bold);
    font.setItalic(style.italic);
    font.setUnderline(style.underline);
    font.setStrikeOut(style.strikeOut);
    font.setKerning(style.kerning);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QTextOption textOptionOf(const TextStyle& style) {
    constexpr std::array across{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, Qt::AlignJustify};
    constexpr std::array down{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom, Qt::AlignTop};
    QTextOption option(across.at(static_cast<std::size_t>(style.across)) |
                       down.at(static_cast<std::size_t>(style.down)));
    option.setWrapMode(style.wrap ? QTextOption::WrapAtWordBoundaryOrAnywhere
                                  : QTextOption::ManualWrap);
    return option;
}

QSizeF sizeToShowText(const MapObject& object) {
    if (!canDrawText())
        return object.size;
    const bool wraps = object.textStyle.wrap;
    const QRectF needed =
        QFontMetricsF(fontOf(object.textStyle))
            .boundingRect(QRectF({}, object.size), wraps ? Qt::TextWordWrap : 0, object.text);
    return object.size.expandedTo({std::ceil(needed.width()), std::ceil(needed.height())});
}

void paintText(QPainter& painter, const MapObject& object) {
    if (!canDrawText())
        return;
    painter.setFont(fontOf(object.textStyle));
    painter.setPen(QColor::fromRgba(object.textStyle.color.value_or(0xff000000)));
    painter.drawText(object.localBounds(), object.text, textOptionOf(object.textStyle));
}

} // namespace tilewright
