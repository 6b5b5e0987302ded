#include "core/collision/obstacles.h"

#include "core/collision/polygons.h"

namespace tilewright {
namespace {

/// Things that are closer than this only touch.
constexpr double touching = 1e-3;

struct Stretch {
    double low = 0;
    double high = 0;
};

/// The heights that a line takes between a box's left and right.
std::optional<Stretch> heightsOf(QLineF line, const QRectF& box) {
    if (line.dx() < 0)
        line = {line.p2(), line.p1()};
    if (line.x2() <= box.left() + touching || line.x1() >= box.right() - touching)
        return std::nullopt;
    const auto heightAt = [&line](double x) {
        return line.y1() + (x - line.x1()) * line.dy() / line.dx();
    };
    const double first = line.x1() < box.left() ? heightAt(box.left()) : line.y1();
    const double second = line.x2() > box.right() ? heightAt(box.right()) : line.y2();
    return Stretch{std::min(first, second), std::max(first, second)};
}

} // namespace

Obstacles::Obstacles(const QList<Outlines>& outlines) {
    for (const Outlines& each : outlines) {
        QList<QLineF>& edges = each.oneWay ? m_platforms : m_walls;
        for (const QPolygonF& ring : each.rings) {
            for (qsizetype index = 0; index < ring.size(); ++index) {
                if (const QLineF edge(ring[index], ring[(index + 1) % ring.size()]);
                    !each.oneWay || edge.dx() > 0)
                    edges.append(edge);
            }
        }
        for (const QPolygonF& line : each.lines) {
            for (qsizetype index = 1; index < line.size(); ++index)
                edges.append({line[index - 1], line[index]});
        }
        if (!each.oneWay)
            m_rings += each.rings;
    }
}

bool Obstacles::isFree(const QRectF& box) const {
    const auto crosses = [&box](const QLineF& wall) {
        const std::optional<Stretch> heights = heightsOf(wall, box);
        return heights && heights->high > box.top() + touching &&
               heights->low < box.bottom() - touching;
    };
    if (std::ranges::any_of(m_walls, crosses))
        return false;
    int depth = 0;
    for (const QPolygonF& ring : m_rings) {
        if (ring.containsPoint(box.center(), Qt::OddEvenFill))
            depth += signedArea(ring) > 0 ? 1 : -1;
    }
    return depth <= 0;
}

QPointF Obstacles::travel(const QRectF& box, QPointF way, bool ignoresPlatforms) const {
    double distance = way.manhattanLength();
    if (distance == 0)
        return {};
    // Everything is turned so that the way leads down.
    const QPointF ahead = way / distance;
    const QTransform turn(ahead.y(), ahead.x(), ahead.x(), ahead.y(), 0, 0);
    const QRectF turned = turn.mapRect(box);
    const auto stopAt = [&](const QLineF& edge) {
        if (const std::optional<Stretch> heights = heightsOf(turn.map(edge), turned);
            heights && heights->low >= turned.bottom() - touching)
            distance = std::clamp(heights->low - turned.bottom(), 0.0, distance);
    };
    std::ranges::for_each(m_walls, stopAt);
    if (way.y() > 0 && !ignoresPlatforms)
        std::ranges::for_each(m_platforms, stopAt);
    return ahead * distance;
}

} // namespace tilewright
