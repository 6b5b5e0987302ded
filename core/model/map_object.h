#pragma once

#include "core/model/cell.h"
#include "core/model/properties.h"

#include <QPolygonF>
#include <QTransform>

namespace tilewright {

enum class ObjectShape { Point, Rectangle, Ellipse, Polygon, Polyline, Tile, Text, Capsule };

enum class TextAlignment { Start, Center, End, Justify };

/// The defaults are Tiled's.
struct TextStyle {
    QString family = QStringLiteral("sans-serif");
    int pixelSize = 16;
    /// Black when unset.
    std::optional<QRgb> color;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeOut = false;
    bool kerning = true;
    bool wrap = false;
    TextAlignment across = TextAlignment::Start;
    TextAlignment down = TextAlignment::Start;

    bool operator==(const TextStyle&) const = default;
};

/// Something placed freely, measured in the map's pixels.
struct MapObject {
    ObjectId id{};
    ObjectShape shape = ObjectShape::Point;
    QString name;
    QString className;
    /// Where its anchor lies, relative to the layer.
    QPointF position;
    QSizeF size{0, 0};
    /// As a share of `size` from the top left. Tile objects usually have (0, 1), as in Tiled.
    QPointF anchor;
    /// Degrees clockwise about the anchor.
    double rotation = 0;
    bool visible = true;
    /// A polygon's or polyline's corners, relative to `position`.
    QPolygonF points;
    /// A tile object's plain tile, stretched to `size`.
    Cell tile;
    QString text;
    Properties properties;
    Foreign foreign;
    double opacity = 1;
    TextStyle textStyle{};
    /// Where one unit of its width and of its height lead, before rotation. A rectangle that lies
    /// on the ground of an isometric map is a diamond.
    QPointF across{1, 0};
    QPointF down{0, 1};

    /// Its extent relative to `position`, before rotation.
    QRectF localBounds() const;
    bool isSlanted() const { return across != QPointF(1, 0) || down != QPointF(0, 1); }
    /// From those local coordinates to the layer's.
    QTransform transform() const;
    QRectF bounds() const { return transform().mapRect(localBounds()); }

    bool operator==(const MapObject&) const = default;
};

} // namespace tilewright
