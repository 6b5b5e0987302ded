#include "app/canvas/markers.h"

#include "app/state/viewport.h"
#include "app/widgets/theme.h"
#include "core/grid/shapes/boundary.h"
#include "core/terrain/sets/misfits.h"

#include <QPainter>
#include <QPainterPath>

namespace tilewright {
namespace {

constexpr QColor markerShadow(16, 18, 24, 190);
constexpr QColor misfitColour(0xff, 0x6b, 0x5e);
constexpr double pointRadius = 5;

/// Objects of one class share a colour.
QColor markerColourOf(const MapObject& object) {
    constexpr std::array<QRgb, 6> colours{0xffd166, 0x7bdff2, 0xff8fab,
                                          0xb8f28b, 0xcdb4ff, 0xffa45c};
    return colours[qChecksum(object.className.toUtf8()) % colours.size()];
}

QPainterPath outlineOf(const MapObject& object, const QTransform& toWidget) {
    QPainterPath path;
    switch (object.shape) {
    case ObjectShape::Tile:
        return path;
    case ObjectShape::Ellipse:
        path.addEllipse(object.localBounds());
        break;
    case ObjectShape::Polygon:
    case ObjectShape::Polyline:
        path.addPolygon(object.points);
        if (object.shape == ObjectShape::Polygon)
            path.closeSubpath();
        break;
    default:
        path.addRect(object.localBounds());
    }
    if (!object.localBounds().isNull())
        return toWidget.map(path);
    path.clear();
    path.addEllipse(toWidget.map(QPointF()), pointRadius, pointRadius);
    return path;
}

void paintMarker(QPainter& painter, const MapObject& object, const QTransform& layerToWidget) {
    const QTransform toWidget = object.transform() * layerToWidget;
    const QPainterPath outline = outlineOf(object, toWidget);
    QColor colour = markerColourOf(object);
    painter.strokePath(outline, QPen(markerShadow, 3.5));
    painter.strokePath(outline, QPen(colour, 1.5));
    colour.setAlpha(object.localBounds().isNull() ? 255 : 44);
    if (object.shape != ObjectShape::Polyline)
        painter.fillPath(outline, colour);
    if (object.shape == ObjectShape::Text) {
        painter.setTransform(toWidget);
        painter.setPen(Qt::white);
        painter.drawText(object.localBounds(), Qt::TextWordWrap, object.text);
        painter.resetTransform();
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

double cellSideOf(const Map& map, const Viewport& viewport) {
    return std::min(map.tileSize.width(), map.tileSize.height()) * viewport.zoom();
}

/// The cells of a grid layer that are in view. None while they are too small to be marked.
CellRect markableCells(const Map& map, LayerId layer, const Viewport& viewport) {
    constexpr double smallestCell = 8;
    if (!map.grid(layer) || cellSideOf(map, viewport) < smallestCell)
        return {};
    const QRectF visible =
        viewport.visibleRect().translated(-map.styleOf(*map.layer(layer)).offset);
    return CellRect::spanning(map.cellAt(visible.topLeft()), map.cellAt(visible.bottomRight()))
        .intersected(map.bounds());
}

QPointF cornerInWidget(const Map& map, LayerId layer, CellPos cell, const Viewport& viewport) {
    return viewport.toWidget(map.styleOf(*map.layer(layer)).offset +
                             map.pixelRect(CellRect::at(cell)).topLeft());
}

} // namespace

void paintObjectMarkers(QPainter& painter, const Map& map, const Viewport& viewport,
                        bool withNames) {
    // More names than this, or names on smaller cells, would bury the map.
    constexpr qsizetype mostNames = 200;
    constexpr double smallestNamedCell = 8;
    const QRectF widget = QRectF({}, viewport.widgetSize()) + QMarginsF(80, 8, 80, 40);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Layer& layer : map.layers) {
        const auto* content = layer.as<ObjectLayer>();
        const LayerStyle style = map.styleOf(layer);
        if (!content || !style.visible)
            continue;
        const QTransform toWidget =
            viewport.mapToWidget().translate(style.offset.x(), style.offset.y());
        painter.setOpacity(style.opacity);
        QList<std::pair<QString, QRectF>> names;
        for (const MapObject& object : content->objects) {
            const QRectF bounds = toWidget.mapRect(object.bounds());
            if (!object.visible || !widget.intersects(bounds + QMarginsF(1, 1, 1, 1)))
                continue;
            paintMarker(painter, object, toWidget);
            if (const QString& label = object.name.isEmpty() ? object.className : object.name;
                !label.isEmpty())
                names.append({label, bounds});
        }
        if (!withNames || names.size() > mostNames ||
            map.tileSize.width() * viewport.zoom() < smallestNamedCell)
            continue;
        for (const auto& [name, bounds] : std::as_const(names))
            paintName(painter, name, bounds);
    }
}

void paintPins(QPainter& painter, const Map& map, LayerId layer, const Viewport& viewport) {
    const CellGrid* cells = map.grid(layer);
    const CellRect area = markableCells(map, layer, viewport);
    const double side = std::clamp(cellSideOf(map, viewport) / 5, 3.0, 7.0);
    std::vector<Cell> row(area.width);
    for (int y = area.y; y < area.bottom(); ++y) {
        cells->readRow({area.x, y}, row);
        for (int x = 0; x < area.width; ++x) {
            if (!row[x].isPinned())
                continue;
            const QPointF corner = cornerInWidget(map, layer, {area.x + x, y}, viewport);
            const QRect dot = QRectF(corner + QPointF(2, 2), QSizeF(side, side)).toRect();
            painter.fillRect(dot + QMargins(1, 1, 1, 1), markerShadow);
            painter.fillRect(dot, QColor(0xff, 0x8f, 0xab));
        }
    }
}

void paintMisfits(QPainter& painter, const Map& map, LayerId layer, const Viewport& viewport) {
    constexpr std::size_t mostLines = 20'000;
    const CellRect area = markableCells(map, layer, viewport);
    if (area.isEmpty() || !map.styleOf(*map.layer(layer)).visible)
        return;
    const CellSet misfits = misfitCells(map, *map.grid(layer), area.grown(1));
    QList<QLineF> lines;
    for (const BoundaryEdge& edge :
         boundaryOf(misfits, area, mostLines).value_or(std::vector<BoundaryEdge>()))
        lines.append({cornerInWidget(map, layer, edge.from, viewport),
                      cornerInWidget(map, layer, edge.to, viewport)});
    for (const QPen& pen : {QPen(markerShadow, 4), QPen(misfitColour, 2)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

void paintMisfitReason(QPainter& painter, const Map& map, LayerId layer, CellPos cell,
                       const Viewport& viewport) {
    constexpr double widest = 280;
    const QString reason = map.grid(layer) ? misfitReason(map, *map.grid(layer), cell) : QString();
    if (reason.isEmpty())
        return;
    const QMarginsF padding(8, 5, 8, 5);
    QRectF note = painter.boundingRect(QRectF(0, 0, widest, 1), Qt::TextWordWrap, reason) + padding;
    note.moveTopLeft(cornerInWidget(map, layer, cell + CellPos{0, 1}, viewport) + QPointF(0, 14));
    const QSizeF room = viewport.widgetSize();
    note.moveRight(std::min(note.right(), room.width() - 4));
    if (note.bottom() > room.height())
        note.moveBottom(cornerInWidget(map, layer, cell, viewport).y() - 6);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(misfitColour);
    painter.setBrush(QColor(markerShadow.rgb()));
    painter.drawRoundedRect(note, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(note - padding + QMarginsF(0, 0, 1, 0), Qt::TextWordWrap, reason);
}

void paintPrompt(QPainter& painter, const QString& text, const Viewport& viewport) {
    if (text.isEmpty())
        return;
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRectF room(24, 18, viewport.widgetSize().width() - 48, 1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(themeColors().accent);
    painter.setBrush(themeColors().raised);
    const QRectF words = painter.boundingRect(room, flags, text);
    painter.drawRoundedRect(words + QMarginsF(12, 6, 12, 6), 6, 6);
    painter.setPen(themeColors().text);
    painter.drawText(words + QMarginsF(1, 0, 1, 0), flags, text);
}

} // namespace tilewright
