#pragma once

#include "core/model/map.h"

#include <QColor>

class QPainter;

namespace tilewright {

class MapSession;

/// Arrows from objects to those that they refer to, and lines to the points that they hold.
class ObjectLinks {
public:
    /// They are found again when they are next painted.
    void forget() { m_links.reset(); }
    /// The painter works in widget pixels.
    void paint(QPainter& painter, const MapSession& session, const Map& map);

private:
    /// In the map's pixels, before parallax.
    struct End {
        ObjectId object{};
        QRectF box;
        QPointF parallax;
    };
    struct Link {
        End from;
        /// Without an object, a point.
        End to;
        QColor colour;
    };

    static std::vector<Link> linksOf(const Map& map);

    std::optional<std::vector<Link>> m_links;
};

} // namespace tilewright
