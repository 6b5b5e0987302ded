#pragma once

#include "core/edit/objects/objects.h"
#include "core/tools/objects/object_geometry.h"
#include "core/tools/objects/object_picking.h"
#include "core/tools/tool.h"

namespace tilewright {

/// What the object tools share. Ctrl turns snapping the other way.
class ObjectTool : public Tool {
public:
    using Tool::Tool;

protected:
    bool snaps(const Pointer& pointer) const { return host().settings().snap != pointer.control(); }
    QPointF snappedPoint(const Pointer& pointer) const {
        return snappedToCorner(layerPoint(pointer), host().map(), snaps(pointer));
    }
    /// How near, in the map's pixels, counts as touching.
    double tolerance() const { return touchingDistance / host().zoom(); }
    ObjectHit objectUnder(const Pointer& pointer) const {
        const ObjectPicking picking{pointer.position, tolerance(), host().camera(), host().layer()};
        return picking.find(host().map(), host().objectIndex());
    }
    [[nodiscard]] Result<void> checkLayer() const {
        return checkEditable(host().map(), host().layer(), LayerNeed::Objects);
    }
    void hintSize(QSizeF size) {
        editHints().caption = QStringLiteral("%1 × %2").arg(size.width()).arg(size.height());
    }
};

} // namespace tilewright
