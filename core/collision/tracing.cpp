#include "core/collision/tracing.h"

#include "core/art/sheet_image.h"
#include "core/collision/polygons.h"
#include "core/collision/silhouette.h"

#include <QLineF>

namespace tilewright {
namespace {

/// A side of a tile, measured from its top or left end.
struct TileSide {
    bool isUpright;
    bool isFar;
    autotile::Mask neighbour;
    /// The corners at its two ends.
    std::array<autotile::Mask, 2> ends;

    int lengthIn(QSize tile) const { return isUpright ? tile.height() : tile.width(); }
    /// Give a size less by one for pixels.
    QPoint pointAt(int along, QSize tile) const {
        return isUpright ? QPoint(isFar ? tile.width() : 0, along)
                         : QPoint(along, isFar ? tile.height() : 0);
    }
    bool holds(QPointF point, QSize tile) const {
        return isUpright ? point.x() == pointAt(0, tile).x() : point.y() == pointAt(0, tile).y();
    }
    double placeOf(QPointF point) const { return isUpright ? point.y() : point.x(); }
};

constexpr std::array<TileSide, 4> tileSides{
    {{false, false, autotile::north, {autotile::northWest, autotile::northEast}},
     {false, true, autotile::south, {autotile::southWest, autotile::southEast}},
     {true, false, autotile::west, {autotile::northWest, autotile::southWest}},
     {true, true, autotile::east, {autotile::northEast, autotile::southEast}}}};

QImage artOfShape(const Terrain& terrain, const TileAtlas& atlas, int shape) {
    const TerrainPictures* pictures = atlas.terrain(terrain.id);
    return pictures ? pictures->shapes[shape].variants.first().frames.first().scaled(
                          terrain.art.grid.tileSize)
                    : QImage();
}

/// By shape: the sides that the terrain runs on across, and the corners that it fills.
QList<autotile::Mask> reachOfShapes(const Terrain& terrain, const TileAtlas& atlas) {
    using namespace autotile;
    // Sets without inner corners fill them, unless they draw something thin such as a fence.
    const bool fillsCorners =
        terrain.family != Family::Blob && terrain.family != Family::Corner &&
        Silhouette(artOfShape(terrain, atlas, shapeOf(terrain.family, surrounded))).at({0, 0});
    QList<Mask> masks;
    for (int shape = 0; shape < terrain.shapeCount(); ++shape) {
        Mask mask = maskOf(terrain.family, shape);
        if (terrain.family == Family::Waterfall)
            mask |= north | south;
        for (const Quarter& quarter : quarters) {
            const Mask both = quarter.horizontal | quarter.vertical;
            if (terrain.family == Family::Corner && (mask & quarter.diagonal) != 0)
                mask |= both;
            else if (fillsCorners && (mask & both) == both)
                mask |= quarter.diagonal;
        }
        masks.append(mask);
    }
    return masks;
}

/// Where a terrain's borders cross the sides of its tiles: the same for all of its shapes.
class Crossings {
public:
    /// Notes where one shape's border crosses, and closes any gaps in the sides that it shares.
    void learn(Silhouette& shape, autotile::Mask reach) {
        for (const TileSide& side : tileSides) {
            const auto pixelAt = [&](int along) {
                return side.pointAt(along, shape.size() - QSize(1, 1));
            };
            const int length = side.lengthIn(shape.size());
            std::array ends{0, length};
            while ((reach & side.ends[0]) == 0 && ends[0] < length && !shape.at(pixelAt(ends[0])))
                ++ends[0];
            while ((reach & side.ends[1]) == 0 && ends[1] > 0 && !shape.at(pixelAt(ends[1] - 1)))
                --ends[1];
            if ((reach & side.neighbour) == 0 || ends[0] >= ends[1])
                continue;
            for (int along = ends[0]; along < ends[1]; ++along)
                shape.fill(pixelAt(along));
            for (int end = 0; end < 2; ++end) {
                if (QList<int>& seen = m_seen[side.isUpright][end]; (reach & side.ends[end]) == 0)
                    seen.insert(std::ranges::lower_bound(seen, ends[end]), ends[end]);
            }
        }
    }

    /// Moves the ends of the edges that lie along shared sides to the usual places.
    QPolygonF aligned(const QPolygonF& ring, autotile::Mask reach, QSize tile) const {
        QPolygonF moved;
        for (qsizetype index = 0; index < ring.size(); ++index) {
            const qsizetype before = moved.size();
            for (const qsizetype other : {index + ring.size() - 1, index + 1}) {
                const QPointF partner = ring[other % ring.size()];
                for (const TileSide& side : tileSides) {
                    if ((reach & side.neighbour) == 0 || !side.holds(ring[index], tile) ||
                        !side.holds(partner, tile))
                        continue;
                    const int end = side.placeOf(ring[index]) > side.placeOf(partner) ? 1 : 0;
                    const QList<int>& seen = m_seen[side.isUpright][end];
                    const int corner = end * side.lengthIn(tile);
                    moved.append(side.pointAt((reach & side.ends[end]) != 0
                                                  ? corner
                                                  : seen.value(seen.size() / 2, corner),
                                              tile));
                }
            }
            if (moved.size() == before)
                moved.append(ring[index]);
        }
        return moved;
    }

private:
    /// By whether the side is upright, and by its end. Sorted.
    std::array<std::array<QList<int>, 2>, 2> m_seen;
};

/// The pixels of a slope end a little short of where it is meant to meet the next tile's.
QPolygonF withSlopesOnQuarters(const QPolygonF& ring, QSize tile) {
    QPolygonF moved = ring;
    for (qsizetype index = 0; index < ring.size(); ++index) {
        const QPointF point = ring[index];
        for (const TileSide& side : tileSides) {
            const double quarter = side.lengthIn(tile) / 4.0;
            const QPointF round =
                side.pointAt(qRound(std::round(side.placeOf(point) / quarter) * quarter), tile);
            const auto slopesNearIt = [&](qsizetype other) {
                const QLineF edge(point, ring[other % ring.size()]);
                return std::abs(edge.dx()) > 1 && std::abs(edge.dy()) > 1 &&
                       std::abs(2 * signedArea(QPolygonF({point, edge.p2(), round}))) <=
                           1.5 * edge.length();
            };
            if (side.holds(point, tile) &&
                (slopesNearIt(index + 1) || slopesNearIt(index + ring.size() - 1)))
                moved[index] = round;
        }
    }
    return moved;
}

Collision shapesFilling(const Rings& rings) {
    Collision collision;
    for (const QPolygonF& ring : withoutHoles(unionOf(rings))) {
        const QRectF box = ring.boundingRect();
        collision.append(signedArea(ring) == box.width() * box.height() ? boxShape(box)
                                                                        : polygonShape(ring));
    }
    return collision;
}

/// The cells around a shape, or quarters of a dual-grid tile, that are not the terrain's.
QList<QRect> openAreasAround(const Terrain& terrain, autotile::Mask reach) {
    const QRect tile({}, terrain.art.grid.tileSize);
    QList<QRect> open;
    for (int index = 0; index < 4; ++index) {
        const autotile::Quarter& quarter = autotile::quarters[index];
        const int across = index % 2 == 0 ? -tile.width() : tile.width();
        const int down = index < 2 ? -tile.height() : tile.height();
        if ((reach & quarter.diagonal) == 0)
            open.append(terrain.family == Family::Corner ? quarterRect(tile, index)
                                                         : tile.translated(across, down));
        if (const TileSide& side = tileSides[index];
            terrain.family != Family::Corner && (reach & side.neighbour) == 0)
            open.append(tile.translated(
                side.pointAt(0, tile.size()) * 2 -
                (side.isUpright ? QPoint(tile.width(), 0) : QPoint(0, tile.height()))));
    }
    return open;
}

} // namespace

Collision traceOpaque(const QImage& picture) {
    Rings rings = Silhouette(picture).rings();
    for (QPolygonF& ring : rings)
        ring = withSlopesOnQuarters(ring, picture.size());
    return shapesFilling(rings);
}

QList<ShapeCollision> traceOpaque(const Terrain& terrain, const TileAtlas& atlas) {
    const QList<autotile::Mask> reach = reachOfShapes(terrain, atlas);
    std::vector<Silhouette> silhouettes;
    Crossings crossings;
    for (int shape = 0; shape < reach.size(); ++shape)
        crossings.learn(silhouettes.emplace_back(artOfShape(terrain, atlas, shape)), reach[shape]);
    QList<ShapeCollision> traced;
    for (int shape = 0; shape < reach.size(); ++shape) {
        Rings rings = silhouettes[shape].rings();
        for (QPolygonF& ring : rings)
            ring = crossings.aligned(ring, reach[shape], silhouettes[shape].size());
        traced.append({shape, shapesFilling(rings)});
    }
    return traced;
}

Collision traceInset(QSize tile, int inset) {
    const QRect box = QRect({}, tile).adjusted(inset, inset, -inset, -inset);
    return box.isEmpty() ? Collision() : Collision{boxShape(box)};
}

QList<ShapeCollision> traceInset(const Terrain& terrain, const TileAtlas& atlas, int inset) {
    const QList<autotile::Mask> reach = reachOfShapes(terrain, atlas);
    QList<ShapeCollision> traced;
    for (int shape = 0; shape < reach.size(); ++shape) {
        Rings open;
        for (const QRect area : openAreasAround(terrain, reach[shape]))
            open.append(QRectF(area.adjusted(-inset, -inset, inset, inset)));
        traced.append(
            {shape, shapesFilling(differenceOf({QRectF({}, terrain.art.grid.tileSize)}, open))});
    }
    return traced;
}

} // namespace tilewright
