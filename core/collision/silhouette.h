#pragma once

#include "core/collision/clipping.h"

#include <QImage>

#include <vector>

namespace tilewright {

/// Which pixels of a tile would stop someone.
class Silhouette {
public:
    explicit Silhouette(const QImage& picture);

    QSize size() const { return m_size; }
    bool at(QPoint pixel) const;
    void fill(QPoint pixel) { m_pixels[pixel.y() * m_size.width() + pixel.x()] = true; }

    /// With few corners. Those on the tile's sides are all kept.
    Rings rings() const;

private:
    /// Each pixel becomes `value` if one within `reach` is.
    void spread(bool value, int reach);

    QSize m_size;
    std::vector<bool> m_pixels;
};

} // namespace tilewright
