#include "core/collision/edge_rings.h"

#include <algorithm>
#include <cmath>

namespace tilewright {
namespace {

double crossOf(UnitPoint a, UnitPoint b) {
    return double(a.x) * double(b.y) - double(a.y) * double(b.x);
}

/// Positive to the right.
double angleBetween(const UnitEdge& in, const UnitEdge& out) {
    const UnitPoint a = in.to - in.from;
    const UnitPoint b = out.to - out.from;
    return std::atan2(crossOf(a, b), double(a.x) * double(b.x) + double(a.y) * double(b.y));
}

/// Within the rounding of a slope that was cut at a cell's side.
bool isOnTheWay(UnitPoint before, UnitPoint point, UnitPoint after) {
    const UnitPoint span = after - before;
    return std::abs(crossOf(span, point - before)) <= double(std::abs(span.x) + std::abs(span.y));
}

QPolygonF ringThrough(const std::vector<UnitPoint>& points) {
    std::vector<UnitPoint> corners;
    for (std::size_t index = 0; index <= points.size(); ++index) {
        const UnitPoint point = points[index % points.size()];
        while (corners.size() > 1 && isOnTheWay(corners[corners.size() - 2], corners.back(), point))
            corners.pop_back();
        corners.push_back(point);
    }
    // It began at its top left, which is a corner.
    corners.pop_back();
    QPolygonF ring;
    for (const UnitPoint corner : corners)
        ring.append(QPointF(double(corner.x), double(corner.y)) / unitsPerPixel);
    return ring;
}

} // namespace

Result<Rings> ringsOf(std::vector<UnitEdge> edges, Task& task) {
    std::ranges::sort(edges);
    std::vector<bool> used(edges.size());
    std::vector<UnitPoint> points;
    Rings rings;
    std::size_t done = 0;
    for (std::size_t first = 0; first < edges.size(); ++first) {
        points.clear();
        for (std::size_t at = first; !used[at];) {
            if (++done % 65536 == 0)
                TW_TRY(task.advance(task.fraction()));
            used[at] = true;
            const UnitEdge& in = edges[at];
            points.push_back(in.from);
            const auto ways = std::ranges::equal_range(edges, in.to, {}, &UnitEdge::from);
            const auto turn = [&](const UnitEdge& out) {
                const auto index = static_cast<std::size_t>(&out - edges.data());
                return used[index] && index != first ? -4 : angleBetween(in, out);
            };
            if (!ways.empty())
                at = static_cast<std::size_t>(std::ranges::max_element(ways, {}, turn) -
                                              edges.begin());
        }
        if (points.size() < 3)
            continue;
        if (const QPolygonF ring = ringThrough(points); ring.size() > 2)
            rings.append(ring);
    }
    return rings;
}

} // namespace tilewright
