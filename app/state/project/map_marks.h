#pragma once

#include "core/model/map.h"

class QPainter;

namespace tilewright {

/// White words on a dark plate with this top left, cut short to `room` pixels. Gives the plate.
QRectF paintNameTag(QPainter& painter, QPointF topLeft, const QString& text, double room,
                    const QColor& plate = QColor(16, 18, 24, 200));

/// Its name, or else its class, or else its number.
QString titleOfObject(const Tileset& tileset, const MapObject& object);

/// An object that a reference could name.
struct LinkTarget {
    ObjectId id{};
    QString title;
    /// In the map's pixels.
    QRectF bounds;
};

/// Those of one of these classes, or all if there are none.
QList<LinkTarget> linkTargetsIn(const Map& map, const QStringList& classes);
/// The topmost at a point of the widget, or null.
const LinkTarget* linkTargetAt(const QList<LinkTarget>& targets, const QTransform& toWidget,
                               QPointF point);
void paintLinkTargets(QPainter& painter, const QList<LinkTarget>& targets,
                      const QTransform& toWidget, const LinkTarget* lit);

} // namespace tilewright
