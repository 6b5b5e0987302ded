#pragma once

#include "core/edit/objects/objects.h"

namespace tilewright {

/// Brings one side of each object, or its middle, to that of the box round them all.
void alignObjects(Map& map, LayerId layer, const ObjectIds& ids, Qt::AlignmentFlag side);
/// Makes the gaps between them equal. The first and the last stay.
void distributeObjects(Map& map, LayerId layer, const ObjectIds& ids, Qt::Orientation way);
/// Clockwise, about a point of the layer.
void rotateObjects(Map& map, LayerId layer, const ObjectIds& ids, QPointF centre, double degrees);

} // namespace tilewright
