#pragma once

#include "app/state/map_session.h"
#include "core/collision/map_collision.h"

namespace tilewright {

/// Draws what blocks the way over one map. It keeps pages, so that a pan or a dab costs only
/// the part that is new.
class CollisionOverlay {
public:
    void paint(QPainter& painter, const MapSession& session, const Map& map);

private:
    static constexpr int pageSide = 256;

    MapCollision& follow(const Map& map, const std::shared_ptr<const TileAtlas>& atlas,
                         double zoom);
    QRectF mapPixelsOf(QPoint page) const;
    QImage drawPage(MapCollision& collision, QPoint page) const;

    std::optional<MapCollision> m_collision;
    std::shared_ptr<const TileAtlas> m_atlas;
    /// Device pixels to one of the map.
    double m_zoom = 0;
    /// Null where nothing blocks.
    QHash<QPoint, QImage> m_pages;
};

} // namespace tilewright
