#pragma once

#include "core/collision/outlines.h"

#include <QLineF>

namespace tilewright {

/// Tells how far a box can move among outlines.
class Obstacles {
public:
    Obstacles() = default;
    explicit Obstacles(const QList<Outlines>& outlines);

    void addWall(const QLineF& wall) { m_walls.append(wall); }

    /// Whether it neither crosses nor lies inside anything that blocks from all sides.
    bool isFree(const QRectF& box) const;
    /// As much of `way`, which is level or upright, as the box can go.
    QPointF travel(const QRectF& box, QPointF way, bool ignoresPlatforms = false) const;

private:
    QList<QLineF> m_walls;
    /// The tops of one-way shapes.
    QList<QLineF> m_platforms;
    Rings m_rings;
};

} // namespace tilewright
