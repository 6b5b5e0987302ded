#include "core/collision/walker.h"

#include <cmath>

namespace tilewright {
namespace {

// In tiles and seconds. A jump rises a little over three tiles.
constexpr double walkingSpeed = 6;
constexpr double jumpingSpeed = 18;
constexpr double fastestFall = 22;
constexpr double gravity = 48;
constexpr double highestBump = 0.125;
constexpr double usualSight = 8;
/// A jump counts when it is asked for so many steps before landing, or after leaving a ledge.
constexpr int jumpGrace = 10;

} // namespace

Perspective likelyPerspective(const Map& map) {
    const auto hasPlatform = [](const auto& owner) {
        return std::ranges::any_of(owner.collision, &CollisionShape::oneWay);
    };
    const bool isSideOn =
        std::ranges::any_of(map.layers,
                            [](const Layer& layer) { return layer.parallax != QPointF(1, 1); }) ||
        std::ranges::any_of(map.tileset.sheets,
                            [&](const TileSheet& sheet) {
                                return std::any_of(sheet.tiles.begin(), sheet.tiles.end(),
                                                   hasPlatform);
                            }) ||
        std::ranges::any_of(map.tileset.terrains, [&](const Terrain& terrain) {
            return std::ranges::any_of(terrain.collision, hasPlatform);
        });
    return isSideOn && map.gridShape.isSquare() ? Perspective::SideOn : Perspective::TopDown;
}

Walker::Walker(const Map& map, std::shared_ptr<const TileAtlas> atlas, Perspective perspective)
    : m_collision(map, std::move(atlas)),
      m_perspective(perspective),
      m_tile(std::min(map.tileSize.width(), map.tileSize.height())) {}

void Walker::setMap(const Map& map, std::shared_ptr<const TileAtlas> atlas) {
    m_collision.setMap(map, std::move(atlas));
    m_tile = std::min(map.tileSize.width(), map.tileSize.height());
    settle();
}

void Walker::setPerspective(Perspective perspective) {
    m_perspective = perspective;
    settle();
}

void Walker::setIgnoredLayers(const QStringList& layers) {
    m_ignoredLayers = layers;
    settle();
}

void Walker::drop(QPointF feet) {
    m_feet = feet;
    settle();
    m_start = m_feet;
}

QRectF Walker::boxAt(QPointF feet) const {
    const QSizeF size = QSizeF(0.5, m_perspective == Perspective::SideOn ? 0.875 : 0.375) * m_tile;
    return {feet - QPointF(size.width() / 2, size.height()), size};
}

QPointF Walker::drawnFeet() const {
    if (m_perspective == Perspective::TopDown || isInTheAir())
        return m_feet;
    const QPointF way(0, 0.375 * m_tile);
    const QPointF sunk =
        m_obstacles.travel(QRectF(m_feet - QPointF(0.01, 1), QSizeF(0.02, 1)), way);
    return sunk == way ? m_feet : m_feet + sunk;
}

void Walker::lookAround(double tiles) {
    const auto around = [this](double reach) {
        return QRectF(m_feet, m_feet) + QMarginsF(1, 1, 1, 1) * reach * m_tile;
    };
    QList<Outlines> outlines = m_collision.outlinesIn(around(tiles + 2));
    outlines.removeIf(
        [this](const Outlines& each) { return m_ignoredLayers.contains(each.physicsLayer); });
    m_obstacles = Obstacles(outlines);
    m_known = around(tiles);
    const QRectF map({}, m_collision.map().pixelSize());
    for (const double x : {map.left(), map.right()})
        m_obstacles.addWall({x, -8 * m_tile, x, map.bottom() + 8 * m_tile});
    if (m_perspective == Perspective::TopDown) {
        for (const double y : {map.top(), map.bottom()})
            m_obstacles.addWall({0, y, map.right(), y});
    }
}

void Walker::settle() {
    constexpr int searchedTiles = 24;
    const QRectF map({}, m_collision.map().pixelSize());
    const QRectF own = boxAt({});
    m_feet = {std::max(own.right(), std::min(m_feet.x(), map.right() - own.right())),
              std::max(own.height(), std::min(m_feet.y(), map.bottom()))};
    m_fall = 0;
    m_stepsInAir = jumpGrace;
    lookAround(searchedTiles);
    m_known = {};
    const auto movesBy = [&](QPointF halfTiles) {
        const QPointF spot = m_feet + halfTiles * m_tile / 2;
        const bool isFree = map.contains(boxAt(spot).center()) && m_obstacles.isFree(boxAt(spot));
        m_feet = isFree ? spot : m_feet;
        return isFree;
    };
    // Side-on it comes out on the ground above. Failing that, it looks in ever larger circles.
    for (int halves = 0; m_perspective == Perspective::SideOn && halves <= 2 * searchedTiles;
         ++halves) {
        if (movesBy(QPointF(0, -halves)))
            return;
    }
    for (int halves = 0; halves <= 2 * searchedTiles; ++halves) {
        for (int turn = 0; turn <= 6 * halves; ++turn) {
            const double angle = 1.0 * turn / std::max(1, halves);
            if (movesBy(QPointF(std::sin(angle), std::cos(angle)) * halves))
                return;
        }
    }
}

void Walker::step(const Steering& steering) {
    if (m_feet.y() > m_collision.map().pixelSize().height() + 4 * m_tile)
        drop(m_start);
    if (!m_known.contains(m_feet))
        lookAround(usualSight);
    if (m_perspective == Perspective::TopDown)
        stepTopDown(steering.way);
    else
        stepSideOn(steering);
}

bool Walker::sidestep(QPointF way, QPointF aside) {
    aside = m_obstacles.travel(box(), aside);
    if (m_obstacles.travel(boxAt(m_feet + aside), way) != way)
        return false;
    m_feet += aside + way;
    m_feet += m_obstacles.travel(box(), -aside);
    return true;
}

void Walker::stepTopDown(QPoint way) {
    if (way.isNull())
        return;
    const double stride = walkingSpeed * m_tile / stepsPerSecond / std::hypot(way.x(), way.y());
    for (const QPointF part : {QPointF(way.x() * stride, 0), QPointF(0, way.y() * stride)}) {
        const QPointF straight = m_obstacles.travel(box(), part);
        // Against a slanting wall it slides along.
        const QPointF aside = part.transposed() * 2;
        if (straight == part || way.manhattanLength() > 1 ||
            !(sidestep(part, aside) || sidestep(part, -aside)))
            m_feet += straight;
    }
}

void Walker::stepSideOn(const Steering& steering) {
    const double pixelsAStep = m_tile / stepsPerSecond;
    const bool dropsThrough = steering.way.y() > 0;
    m_stepsHoldingJump = steering.jumps ? std::min(m_stepsHoldingJump + 1, jumpGrace) : 0;
    if (steering.jumps && m_stepsHoldingJump < jumpGrace && m_stepsInAir < jumpGrace) {
        m_fall = -jumpingSpeed;
        m_stepsInAir = m_stepsHoldingJump = jumpGrace;
    }

    const QPointF across(steering.way.x() * walkingSpeed * pixelsAStep, 0);
    const QPointF bump(0, highestBump * m_tile);
    if (isInTheAir() || !sidestep(across, -bump))
        m_feet += m_obstacles.travel(box(), across);
    // Downhill it keeps to the ground.
    if (const QPointF down = m_obstacles.travel(box(), bump, dropsThrough);
        !isInTheAir() && down != bump) {
        m_feet += down;
        return;
    }

    // Letting go of the key cuts a jump short.
    const double pull = m_fall < 0 && !steering.jumps ? 3 * gravity : gravity;
    m_fall = std::min(m_fall + pull / stepsPerSecond, fastestFall);
    const QPointF wanted(0, m_fall * pixelsAStep);
    const QPointF fallen = m_obstacles.travel(box(), wanted, dropsThrough);
    m_feet += fallen;
    m_stepsInAir = fallen != wanted && m_fall > 0 ? 0 : std::min(m_stepsInAir + 1, jumpGrace);
    if (fallen != wanted)
        m_fall = 0;
}

} // namespace tilewright
