#include "core/tools/objects/object_select_tool.h"

#include "core/base/tr.h"
#include "core/tools/objects/object_picking.h"
#include "core/tools/select/select_tools.h"

namespace tilewright {

std::optional<ObjectSelectTool::Hit> ObjectSelectTool::hitAt(const Pointer& pointer) const {
    const ObjectHit hit =
        ObjectPicking{pointer.position, tolerance(), host().camera(), host().layer()}.find(
            host().map(), host().objectIndex());
    return hit ? std::optional<Hit>({hit.layer, *hit.object}) : std::nullopt;
}

std::optional<MapObject> ObjectSelectTool::soleSelected() const {
    const QList<MapObject> objects =
        objectsAmong(host().map(), host().layer(), host().selectedObjects());
    return objects.size() == 1 ? std::optional(objects.first()) : std::nullopt;
}

std::optional<int> ObjectSelectTool::handleAt(const Pointer& pointer) const {
    const std::optional<MapObject> object = soleSelected();
    if (!object)
        return std::nullopt;
    const auto distanceTo = [&](QPointF point) {
        return QLineF(point, layerPoint(pointer)).length();
    };
    const QPolygonF handles = handlesOf(*object);
    const auto nearest = std::ranges::min_element(handles, {}, distanceTo);
    // The middle of a small object still moves it.
    if (nearest == handles.end() || distanceTo(*nearest) > tolerance() ||
        (!hasCorners(*object) && distanceTo(object->bounds().center()) < distanceTo(*nearest)))
        return std::nullopt;
    return static_cast<int>(nearest - handles.begin());
}

void ObjectSelectTool::hover(const Pointer& pointer) {
    editHints() = {};
    if (const std::optional<Hit> hit = hitAt(pointer);
        hit && !host().selectedObjects().contains(hit->object.id)) {
        const QPointF shift =
            offsetOf(host().map(), hit->layer) - offsetOf(host().map(), host().layer());
        editHints().guides = outlineOf(hit->object).translated(shift).toSubpathPolygons();
    }
}

void ObjectSelectTool::selectHit(const Hit& hit, bool toggles) {
    ObjectIds selected = hit.layer == host().layer() ? host().selectedObjects() : ObjectIds();
    if (toggles && !selected.removeOne(hit.object.id))
        selected.append(hit.object.id);
    else if (!toggles && !selected.contains(hit.object.id))
        selected = {hit.object.id};
    host().chooseLayer(hit.layer);
    host().selectObjects(selected);
}

bool ObjectSelectTool::selectAt(const Pointer& pointer) {
    const std::optional<Hit> hit = hitAt(pointer);
    if (hit)
        selectHit(*hit, false);
    return hit.has_value();
}

bool ObjectSelectTool::press(const Pointer& pointer) {
    editHints() = {};
    m_start = pointer;
    m_dragged = false;
    m_grip = Grip::Box;
    if (const std::optional<int> handle = handleAt(pointer)) {
        m_grip = Grip::Handle;
        m_handle = *handle;
    } else if (const std::optional<Hit> hit = hitAt(pointer)) {
        m_grip = Grip::Body;
        m_pressed = hit->object.id;
        selectHit(*hit, pointer.shift());
    }
    return host().allows(checkLayer());
}

void ObjectSelectTool::drag(const Pointer& pointer) {
    m_dragged = m_dragged || isDrag(m_start, pointer, host().zoom());
    if (!m_dragged)
        return;
    if (m_grip == Grip::Box) {
        editHints().guides = {QPolygonF(QRectF(layerPoint(m_start), layerPoint(pointer)))};
        return;
    }
    Map& map = freshDraft().map();
    if (m_grip == Grip::Body) {
        const QPointF by =
            snapped(pointer.position - m_start.position, map.tileSize, snaps(pointer));
        moveObjects(map, host().layer(), host().selectedObjects(), by);
        editHints().caption = QStringLiteral("%1, %2").arg(by.x()).arg(by.y());
    } else {
        editObjects(map, host().layer(), host().selectedObjects(), [&](MapObject& object) {
            dragHandle(object, m_handle, snappedPoint(pointer), pointer.shift());
            hintSize(object.localBounds().size());
        });
    }
    draft().show();
}

void ObjectSelectTool::selectInBox(const Pointer& pointer) {
    const QRectF box = QRectF(layerPoint(m_start), layerPoint(pointer)).normalized();
    ObjectIds selected = m_start.shift() ? host().selectedObjects() : ObjectIds();
    for (const MapObject& object : objectsOn(host().map(), host().layer())) {
        const bool inside = box.contains(object.position) || outlineOf(object).intersects(box);
        if (m_dragged && object.visible && inside && !selected.contains(object.id))
            selected.append(object.id);
    }
    host().selectObjects(selected);
}

void ObjectSelectTool::release(const Pointer& pointer) {
    drag(pointer);
    if (m_grip == Grip::Box)
        selectInBox(pointer);
    else if (m_dragged)
        commitDraft(m_grip == Grip::Body ? Tr::tr("Move") : Tr::tr("Reshape Object"));
    else if (m_grip == Grip::Body && !m_start.shift())
        host().selectObjects({m_pressed});
    leave();
}

bool ObjectSelectTool::doubleClick(const Pointer& pointer) {
    std::optional<MapObject> polygon = soleSelected();
    if (!polygon || !hasCorners(*polygon) || !checkLayer())
        return press(pointer);
    const std::optional<int> corner = handleAt(pointer);
    if (!(corner ? removeCorner(*polygon, *corner)
                 : insertCorner(*polygon, layerPoint(pointer), tolerance())))
        return press(pointer);
    editObjects(freshDraft().map(), host().layer(), {polygon->id},
                [&](MapObject& object) { object = *polygon; });
    commitDraft(Tr::tr("Reshape Object"));
    return false;
}

bool ObjectSelectTool::nudge(CellPos way, bool bigStep) {
    if (host().selectedObjects().isEmpty())
        return false;
    if (host().allows(checkLayer())) {
        const QSize step = bigStep ? host().map().tileSize : QSize(1, 1);
        moveObjects(freshDraft().map(), host().layer(), host().selectedObjects(),
                    QPointF(way.x * step.width(), way.y * step.height()));
        commitDraft(Tr::tr("Move"));
    }
    return true;
}

} // namespace tilewright
