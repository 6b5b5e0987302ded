#include "app/canvas/object_markers.h"

#include "app/canvas/markers.h"
#include "app/state/map_session.h"
#include "core/model/object_index.h"
#include "core/model/typed_values.h"
#include "core/tools/objects/object_geometry.h"

#include <QPainter>

namespace tilewright {
namespace {

constexpr double pointRadius = 5;

void paintMarker(QPainter& painter, const MapObject& object, QColor colour,
                 const QTransform& toWidget) {
    const QPainterPath outline = seenOutlineOf(object, toWidget, pointRadius);
    // A text shows by itself, and its box is only hinted at.
    if (object.shape == ObjectShape::Text) {
        colour.setAlpha(130);
        return painter.strokePath(outline, QPen(colour, 1));
    }
    painter.strokePath(outline, QPen(markerShadow, 3.5));
    painter.strokePath(outline, QPen(colour, 1.5));
    colour.setAlpha(object.localBounds().isNull() ? 255 : 44);
    if (object.shape != ObjectShape::Polyline)
        painter.fillPath(outline, colour);
}

/// Many times quicker than a marker, for when there are too many to tell apart.
void paintSpeck(QPainter& painter, const QRectF& bounds, const QColor& colour) {
    constexpr double speckSide = 3;
    if (std::max(bounds.width(), bounds.height()) > 2 * speckSide) {
        painter.setPen(QPen(colour, 0));
        painter.drawRect(bounds);
    } else {
        painter.fillRect(QRectF(bounds.center(), QSizeF(speckSide, speckSide)).translated(-1, -1),
                         colour);
    }
}

void paintName(QPainter& painter, const QString& name, const QRectF& bounds) {
    constexpr int widest = 160;
    const QString text =
        painter.fontMetrics().elidedText(name.simplified(), Qt::ElideRight, widest);
    QRectF label({}, painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(10, 2));
    label.moveCenter({bounds.center().x(), bounds.top() - pointRadius - 3 - label.height() / 2});
    painter.setPen(Qt::NoPen);
    painter.setBrush(markerShadow);
    painter.drawRoundedRect(label, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(label, Qt::AlignCenter, text);
}

const QString& labelOf(const MapObject& object) {
    return object.name.isEmpty() ? object.className : object.name;
}

void paintLayerMarkers(QPainter& painter, const MapSession& session, const Map& map,
                       const Layer& layer, bool withNames) {
    constexpr std::size_t mostMarkers = 1000;
    // More names than this would bury the map.
    constexpr std::size_t mostNames = 200;
    // An object that cannot be seen in the game must still be found here.
    constexpr double faintest = 0.3;
    const QRectF widget = QRectF({}, session.viewport().widgetSize()) + QMarginsF(80, 8, 80, 40);
    const QTransform toWidget = session.layerToWidget(layer.id);
    const double opacity = map.styleOf(layer).opacity;
    std::vector<const MapObject*> shown =
        session.data<ObjectIndex>().objectsIn(layer, toWidget.inverted().mapRect(widget));
    std::erase_if(shown, [](const MapObject* object) { return !object->visible; });
    const auto isMarked = [](const MapObject* object) {
        return object->shape != ObjectShape::Tile || !object->tile.isTile();
    };
    const bool isCrowded = std::cmp_greater(std::ranges::count_if(shown, isMarked), mostMarkers);
    painter.setRenderHint(QPainter::Antialiasing, !isCrowded);
    painter.setBrush(Qt::NoBrush);
    for (const MapObject* object : shown) {
        if (!isMarked(object))
            continue;
        const QColor colour = markerColourOf(map.tileset, *object, *layer.as<ObjectLayer>());
        painter.setOpacity(opacity * std::max(object->opacity, faintest));
        if (isCrowded)
            paintSpeck(painter, toWidget.mapRect(object->bounds()), colour);
        else
            paintMarker(painter, *object, colour, toWidget);
    }
    std::erase_if(shown, [](const MapObject* object) { return labelOf(*object).isEmpty(); });
    if (!withNames || shown.size() > mostNames)
        return;
    painter.setOpacity(opacity);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const MapObject* object : shown)
        paintName(painter, labelOf(*object), toWidget.mapRect(object->bounds()));
}

} // namespace

QColor markerColourOf(const Tileset& tileset, const MapObject& object, const ObjectLayer& layer) {
    constexpr std::array<QRgb, 6> colours{0xffd166, 0x7bdff2, 0xff8fab,
                                          0xb8f28b, 0xcdb4ff, 0xffa45c};
    const std::optional<QRgb> chosen = objectColor(tileset, object, layer);
    return chosen ? *chosen : colours[qChecksum(object.className.toUtf8()) % colours.size()];
}

void paintObjectMarkers(QPainter& painter, const MapSession& session, const Map& map,
                        bool withNames) {
    constexpr double smallestNamedCell = 8;
    withNames = withNames && map.tileSize.width() * session.viewport().zoom() >= smallestNamedCell;
    painter.save();
    for (const Layer& layer : map.layers) {
        if (layer.as<ObjectLayer>() && map.styleOf(layer).visible)
            paintLayerMarkers(painter, session, map, layer, withNames);
    }
    painter.restore();
}

} // namespace tilewright
