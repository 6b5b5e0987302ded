#include "core/generate/edge_slope.h"

namespace tilewright {

EdgeSlope::EdgeSlope(const BitPlane& area, int reach, int depth)
    : m_area(area),
      m_reach(std::max(1, std::min({reach, area.size().width / 4, area.size().height / 4}))),
      m_depth(depth),
      m_columns(area.size().width),
      m_row(-m_reach - 1) {}

void EdgeSlope::countRow(int y, int change) {
    if (y < 0 || y >= m_area.size().height)
        return;
    const std::span<const BitPlane::Word> words = m_area.row(y);
    for (std::size_t x = 0; x < m_columns.size(); ++x)
        m_columns[x] += change * static_cast<int>(words[x >> 6] >> (x & 63) & 1);
}

void EdgeSlope::lowerRow(int y, std::span<int> heights) {
    if (y < m_row) {
        std::ranges::fill(m_columns, 0);
        m_row = -m_reach - 1;
    }
    for (; m_row < y; ++m_row) {
        countRow(m_row - m_reach, -1);
        countRow(m_row + m_reach + 1, 1);
    }
    const int width = m_area.size().width;
    const int side = 2 * m_reach + 1;
    const qint64 missingAtEdge = qint64{m_reach} * side;
    int missing = side * side;
    for (int x = -m_reach; x < width; ++x) {
        missing -= x + m_reach < width ? m_columns[x + m_reach] : 0;
        missing += x > m_reach ? m_columns[x - m_reach - 1] : 0;
        if (x >= 0 && missing > 0) {
            const qint64 fall =
                qint64{m_depth} * missing * missing / (missingAtEdge * missingAtEdge);
            heights[x] -= static_cast<int>(std::min(fall, qint64{3} * m_depth));
        }
    }
}

} // namespace tilewright
