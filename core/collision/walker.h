#pragma once

#include "core/collision/map_collision.h"
#include "core/collision/obstacles.h"

namespace tilewright {

enum class Perspective { TopDown, SideOn };

/// Side-on for a map with parallax or one-way shapes.
Perspective likelyPerspective(const Map& map);

/// The keys that are held.
struct Steering {
    /// Each of x and y is -1, 0 or 1. Side-on, down drops through a one-way platform.
    QPoint way;
    bool jumps = false;
};

/// A small character that walks against a map's collision. Speeds and sizes go by the map's tiles,
/// and time passes in equal steps, so the same keys always give the same path.
class Walker {
public:
    static constexpr int stepsPerSecond = 120;

    Walker(const Map& map, std::shared_ptr<const TileAtlas> atlas, Perspective perspective);

    Perspective perspective() const { return m_perspective; }
    /// Both move it out of whatever is now in its place.
    void setMap(const Map& map, std::shared_ptr<const TileAtlas> atlas);
    void setPerspective(Perspective perspective);
    /// It passes through these physics layers.
    void setIgnoredLayers(const QStringList& layers);

    /// Puts its feet on the nearest free spot. After a fall off the map it comes back there.
    void drop(QPointF feet);
    void step(const Steering& steering);

    /// The middle of its box's bottom, in the map's pixels.
    QPointF feet() const { return m_feet; }
    QRectF box() const { return boxAt(m_feet); }
    /// Where to draw its feet: on a slope only a corner of the box touches the ground.
    QPointF drawnFeet() const;
    bool isInTheAir() const { return m_perspective == Perspective::SideOn && m_stepsInAir > 0; }

private:
    QRectF boxAt(QPointF feet) const;
    void lookAround(double tiles);
    void settle();
    /// Goes all of `way` by stepping aside and back, if that can be done.
    bool sidestep(QPointF way, QPointF aside);
    void stepTopDown(QPoint way);
    void stepSideOn(const Steering& steering);

    MapCollision m_collision;
    Perspective m_perspective;
    QStringList m_ignoredLayers;
    /// In pixels.
    double m_tile = 0;
    Obstacles m_obstacles;
    /// Where the feet may be before `m_obstacles` must be fetched again.
    QRectF m_known;
    QPointF m_start;
    QPointF m_feet;
    /// Tiles a second, downwards.
    double m_fall = 0;
    int m_stepsInAir = 1;
    int m_stepsHoldingJump = 0;
};

} // namespace tilewright
