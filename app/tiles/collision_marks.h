#pragma once

#include "core/model/tileset.h"

#include <QPainterPath>

class QPainter;

namespace tilewright {

/// Each physics layer has a colour, and one-way shapes have a dashed line.
QColor colorOfPhysicsLayer(const QStringList& physicsLayers, const QString& name);
/// `path` is in the painter's pixels.
void paintBlocked(QPainter& painter, const QPainterPath& path, bool hasInside, const QColor& color,
                  bool oneWay);
void paintCollision(QPainter& painter, const Collision& collision, const QTransform& toWidget,
                    const QStringList& physicsLayers);

} // namespace tilewright
