#include "core/render/strip_renderer.h"

namespace tilewright {
namespace {

/// The one of `from` places that lies under the middle of place `index` of `to`.
int nearestOf(int index, int from, int to) {
    return static_cast<int>((2 * qint64{index} + 1) * from / (2 * qint64{to}));
}

} // namespace

StripRenderer::StripRenderer(const Map& map, const TileAtlas& atlas, QRect source, QSize size)
    : m_map(map),
      m_painter(map.tileset, atlas, PaintPurpose::Picture),
      m_source(source),
      m_size(size) {}

int StripRenderer::rowsPerStrip() const {
    constexpr int stripPixels = 1 << 19;
    // When reducing, the rows between those that are kept are not worth drawing.
    return m_size.height() * 2 < m_source.height()
               ? 1
               : std::max(1, stripPixels / std::max(m_size.width(), m_source.width()));
}

int StripRenderer::sourceRow(int y) const {
    return nearestOf(y, m_source.height(), m_size.height());
}

QImage StripRenderer::rows(int top, int count) {
    if (m_size == m_source.size())
        return unscaledRows(top, count);
    const QImage source =
        unscaledRows(sourceRow(top), sourceRow(top + count - 1) - sourceRow(top) + 1);
    QImage strip(m_size.width(), count, m_painter.format());
    if (source.isNull() || strip.isNull())
        return {};
    for (int y = 0; y < count; ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(
            source.constScanLine(sourceRow(top + y) - sourceRow(top)));
        auto* to = reinterpret_cast<QRgb*>(strip.scanLine(y));
        for (int x = 0; x < m_size.width(); ++x)
            to[x] = from[nearestOf(x, m_source.width(), m_size.width())];
    }
    return strip;
}

QImage StripRenderer::unscaledRows(int top, int count) {
    // QPainter, which draws objects, cannot address a wider image.
    constexpr int widestPart = 16384;
    QImage strip(m_source.width(), count, m_painter.format());
    for (int left = 0; left < strip.width(); left += widestPart) {
        QImage part = windowInto(strip, QRect(left, 0, widestPart, count) & strip.rect());
        AnimationClock clock;
        m_painter.paint(part, m_source.topLeft() + QPoint(left, top), m_map,
                        Detail::atLevel(m_map, 0), clock);
    }
    return strip;
}

} // namespace tilewright
