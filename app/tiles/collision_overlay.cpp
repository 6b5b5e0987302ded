#include "app/tiles/collision_overlay.h"

#include "app/tiles/collision_marks.h"
#include "core/base/tr.h"
#include "core/document/change_set.h"

#include <QPainter>

namespace tilewright {

void CollisionOverlay::paint(QPainter& painter, const MapSession& session, const Map& map) {
    constexpr double smallestCell = 3;
    const Viewport& view = session.viewport();
    if (view.zoom() * std::min(map.tileSize.width(), map.tileSize.height()) < smallestCell) {
        const QString text = Tr::tr("Zoom in to see the collision.");
        const QRect room = QRect({}, view.widgetSize()).adjusted(14, 10, -14, -10);
        const QRect box = painter.boundingRect(room, Qt::AlignBottom | Qt::AlignLeft, text);
        painter.fillRect(box.adjusted(-6, -3, 6, 3), QColor(0, 0, 0, 170));
        painter.setPen(Qt::white);
        return painter.drawText(box, 0, text);
    }
    const double ratio = painter.device()->devicePixelRatio();
    MapCollision& collision = follow(map, session.atlas(), view.zoom() * ratio);
    const QPoint origin = (view.origin() * ratio).toPoint();
    const QRect seen(-origin, view.widgetSize() * ratio);
    const QRect pages(QPoint(floorDiv(seen.left(), pageSide), floorDiv(seen.top(), pageSide)),
                      QPoint(floorDiv(seen.right(), pageSide), floorDiv(seen.bottom(), pageSide)));
    m_pages.removeIf([&pages](const auto& page) { return !pages.contains(page.key()); });
    painter.scale(1 / ratio, 1 / ratio);
    for (int y = pages.top(); y <= pages.bottom(); ++y) {
        for (int x = pages.left(); x <= pages.right(); ++x) {
            const QPoint page(x, y);
            if (!m_pages.contains(page))
                m_pages.insert(page, drawPage(collision, page));
            painter.drawImage(origin + page * pageSide, m_pages.value(page));
        }
    }
}

MapCollision& CollisionOverlay::follow(const Map& map,
                                       const std::shared_ptr<const TileAtlas>& atlas, double zoom) {
    MapCollision& collision = m_collision ? *m_collision : m_collision.emplace(map, atlas);
    const ChangeSet changes = changesBetween(collision.map(), map);
    collision.setMap(map, atlas);
    if (zoom != m_zoom || atlas != m_atlas || changes.layers || changes.geometry ||
        changes.settings || changes.tileset || !changes.objects.isEmpty())
        m_pages.clear();
    m_zoom = zoom;
    m_atlas = atlas;
    for (const ChangeSet::Cells& changed : changes.cells) {
        const QRectF stale = collision.pixelsAffectedBy(changed.layer, changed.rect);
        m_pages.removeIf(
            [&](const auto& page) { return mapPixelsOf(page.key()).intersects(stale); });
    }
    return collision;
}

QRectF CollisionOverlay::mapPixelsOf(QPoint page) const {
    return {QPointF(page) * pageSide / m_zoom, QSizeF(pageSide, pageSide) / m_zoom};
}

QImage CollisionOverlay::drawPage(MapCollision& collision, QPoint page) const {
    const QList<Outlines> all = collision.outlinesIn(mapPixelsOf(page));
    if (all.isEmpty())
        return {};
    QImage image(pageSide, pageSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    const QTransform toPage =
        QTransform::fromTranslate(-page.x() * pageSide, -page.y() * pageSide).scale(m_zoom, m_zoom);
    for (const Outlines& outlines : all) {
        const QColor color =
            colorOfPhysicsLayer(collision.map().tileset.physicsLayers, outlines.physicsLayer);
        for (const bool closed : {true, false}) {
            QPainterPath path;
            for (const QPolygonF& polygon : closed ? outlines.rings : outlines.lines) {
                path.addPolygon(toPage.map(polygon));
                if (closed)
                    path.closeSubpath();
            }
            paintBlocked(painter, path, closed, color, outlines.oneWay);
        }
    }
    return image;
}

} // namespace tilewright
