#pragma once

#include "core/generate/bit_plane.h"

namespace tilewright {

inline constexpr std::array<CellPos, 4> sideSteps{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

/// Remembers which cells a search has visited and by which of `sideSteps`, in three bits a cell.
class Trail {
public:
    explicit Trail(CellSize size) : m_visited(size), m_low(size), m_high(size) {}

    bool isVisited(CellPos pos) const { return m_visited.has(pos); }
    void visit(CellPos pos, int step = 0) {
        m_visited.set(pos);
        m_low.set(pos, (step & 1) != 0);
        m_high.set(pos, (step & 2) != 0);
    }
    CellPos before(CellPos pos) const {
        return pos - sideSteps[(m_low.has(pos) ? 1 : 0) + (m_high.has(pos) ? 2 : 0)];
    }
    void forget(CellRect rect) { m_visited.fill(rect, false); }

private:
    BitPlane m_visited;
    BitPlane m_low;
    BitPlane m_high;
};

} // namespace tilewright
