#pragma once

#include "core/generate/bit_plane.h"

namespace tilewright {

/// Lowers heights towards the edge of an area of any outline, so that what is cut from them ends
/// in a coast of its own. Reading rows from top to bottom is fastest.
class EdgeSlope {
public:
    /// The slope begins `reach` cells inside, and has fallen by `depth` at a straight edge.
    EdgeSlope(const BitPlane& area, int reach, int depth);

    void lowerRow(int y, std::span<int> heights);

private:
    void countRow(int y, int change);

    const BitPlane& m_area;
    int m_reach;
    int m_depth;
    /// For each column, the area's cells within reach of row `m_row`.
    std::vector<int> m_columns;
    int m_row;
};

} // namespace tilewright
