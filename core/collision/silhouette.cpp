#include "core/collision/silhouette.h"

#include "core/collision/edge_rings.h"
#include "core/collision/polygons.h"

#include <QLineF>

#include <algorithm>
#include <array>

namespace tilewright {
namespace {

/// In pixels. Anything finer is decoration.
double finestDetailOf(QSize tile) {
    return std::max(1.0, std::min(tile.width(), tile.height()) / 16.0);
}

/// Douglas and Peucker's method, for the points strictly between two that are kept.
void keepCorners(const QPolygonF& ring, qsizetype from, qsizetype to, double tolerance,
                 QPolygonF& kept) {
    const QPointF start = ring[from % ring.size()];
    const QPointF end = ring[to % ring.size()];
    const double length = QLineF(start, end).length();
    qsizetype furthest = -1;
    double most = tolerance;
    for (qsizetype index = from + 1; index < to; ++index) {
        const QPointF point = ring[index % ring.size()];
        const double distance =
            length == 0 ? QLineF(start, point).length()
                        : std::abs(2 * signedArea(QPolygonF({start, end, point}))) / length;
        if (distance > most) {
            most = distance;
            furthest = index;
        }
    }
    if (furthest < 0)
        return;
    keepCorners(ring, from, furthest, tolerance, kept);
    kept.append(ring[furthest % ring.size()]);
    keepCorners(ring, furthest, to, tolerance, kept);
}

QPolygonF withFewCorners(const QPolygonF& ring, QSize tile) {
    const QRectF bounds = ring.boundingRect();
    const double tolerance =
        std::min({finestDetailOf(tile), bounds.width() / 3, bounds.height() / 3});
    if (bounds.width() * bounds.height() - signedArea(ring) <= 2 * tolerance * tolerance)
        return QPolygonF(bounds).mid(0, 4);
    // Floors stay level and walls upright.
    const auto isLong = [&](qsizetype from) {
        return QLineF(ring[from % ring.size()], ring[(from + 1) % ring.size()]).length() >=
               6 * finestDetailOf(tile);
    };
    QList<qsizetype> anchors;
    for (qsizetype index = 0; index < ring.size(); ++index) {
        const QPointF point = ring[index];
        if (point.x() == 0 || point.y() == 0 || point.x() == tile.width() ||
            point.y() == tile.height() || isLong(index) || isLong(index + ring.size() - 1))
            anchors.append(index);
    }
    if (anchors.isEmpty())
        anchors.append(0);
    anchors.append(anchors.first() + ring.size());
    QPolygonF kept;
    for (qsizetype index = 1; index < anchors.size(); ++index) {
        kept.append(ring[anchors[index - 1]]);
        keepCorners(ring, anchors[index - 1], anchors[index], tolerance, kept);
    }
    return kept;
}

} // namespace

Silhouette::Silhouette(const QImage& picture) : m_size(picture.size()) {
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            m_pixels.push_back(qAlpha(picture.pixel(x, y)) >= 128);
    }
    const std::vector<bool> whole = m_pixels;
    const int reach = std::min(4, qRound(finestDetailOf(m_size)) / 2);
    spread(false, reach);
    spread(true, reach);
    // Art that is thin all over, such as a rail, is no tuft.
    if (std::count(m_pixels.begin(), m_pixels.end(), true) * 3 <
        std::count(whole.begin(), whole.end(), true) * 2)
        m_pixels = whole;
}

bool Silhouette::at(QPoint pixel) const {
    return QRect({}, m_size).contains(pixel) && m_pixels[pixel.y() * m_size.width() + pixel.x()];
}

void Silhouette::spread(bool value, int reach) {
    const QRect tile({}, m_size);
    for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
        std::vector<bool> spreading = m_pixels;
        for (int index = 0; index < m_size.width() * m_size.height(); ++index) {
            for (int steps = -reach; steps <= reach; ++steps) {
                const QPoint other =
                    QPoint(index % m_size.width(), index / m_size.width()) + steps * step;
                if (tile.contains(other) && at(other) == value)
                    spreading[index] = value;
            }
        }
        m_pixels = spreading;
    }
}

Rings Silhouette::rings() const {
    constexpr std::array corners{QPoint(0, 0), QPoint(1, 0), QPoint(1, 1), QPoint(0, 1)};
    constexpr std::array outwards{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)};
    const auto units = [](QPoint point) {
        return UnitPoint{qint64{point.y()} * unitsPerPixel, qint64{point.x()} * unitsPerPixel};
    };
    std::vector<UnitEdge> edges;
    for (int index = 0; index < m_size.width() * m_size.height(); ++index) {
        const QPoint pixel(index % m_size.width(), index / m_size.width());
        for (int side = 0; side < 4 && at(pixel); ++side) {
            if (!at(pixel + outwards[side]))
                edges.push_back(
                    {units(pixel + corners[side]), units(pixel + corners[(side + 1) % 4])});
        }
    }
    Task task;
    const Rings exact = ringsOf(std::move(edges), task).value_or(Rings());
    double speck = 0;
    for (const QPolygonF& ring : exact)
        speck = std::max(speck, signedArea(ring) / 16);
    Rings rings;
    for (const QPolygonF& ring : exact) {
        if (std::abs(signedArea(ring)) >= speck)
            rings.append(withFewCorners(ring, m_size));
    }
    return rings;
}

} // namespace tilewright
