#pragma once

#include "core/render/map_painter.h"

namespace tilewright {

/// Draws a picture of any size in strips. It is scaled by nearest neighbour, so pixels stay sharp.
class StripRenderer {
public:
    /// `source` is in map pixels and `size` is the picture's. Map and atlas must outlive this.
    StripRenderer(const Map& map, const TileAtlas& atlas, QRect source, QSize size);

    /// The number of rows that makes a strip of a few megabytes.
    int rowsPerStrip() const;
    /// Format_ARGB32. Null if there is no memory for it.
    QImage rows(int top, int count);

private:
    int sourceRow(int y) const;
    QImage unscaledRows(int top, int count);

    const Map& m_map;
    MapPainter m_painter;
    QRect m_source;
    QSize m_size;
};

} // namespace tilewright
