#pragma once

#include "core/edit/objects/point_values.h"
#include "core/tools/objects/object_tool.h"

namespace tilewright {

/// Selects objects by click or box (Shift adds), moves and rotates them, and drags the handles and
/// point values of a single one. A double click adds a corner to the side of a polygon or path,
/// removes the corner under it, or opens a text.
class ObjectSelectTool : public ObjectTool {
public:
    using ObjectTool::ObjectTool;

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    bool confirm() override;
    bool nudge(CellPos way, bool bigStep) override;
    /// Selects the object there, unless it is among those selected. False if there is none.
    bool selectAt(const Pointer& pointer);

private:
    enum class Grip { Box, Body, Handle, Rotation, PointValue };

    const QList<MapObject>& selected();
    /// Null unless just one is.
    const MapObject* soleSelected();
    QList<PointRun> shownPoints();
    /// In the terms of point values.
    QPointF mapPoint(const Pointer& pointer) const;
    QPointF snappedMapPoint(const Pointer& pointer) const;

    /// The handle or point value under the pointer, which `m_handle` or `m_point` then names.
    std::optional<Grip> gripAt(const Pointer& pointer);
    std::optional<int> handleAt(const Pointer& pointer);
    /// The place in a path that a new point under the pointer would take.
    std::optional<ValuePath> pathSideAt(const Pointer& pointer);
    void selectHit(const ObjectHit& hit, bool toggles);
    void selectInBox(const Pointer& pointer);

    void dragBody(Map& map, const Pointer& pointer);
    void dragRotation(Map& map, const Pointer& pointer);
    /// Adds or removes a corner. False if the pointer is on no side.
    bool changeCorners(MapObject& object, const Pointer& pointer);
    bool changePath(MapObject& object, const Pointer& pointer);

    SelectedObjects m_selected;
    Grip m_grip = Grip::Box;
    int m_handle = 0;
    ValuePath m_point;
    ObjectId m_pressed{};
    Pointer m_start;
    /// On the layer, which parallax may move during the drag.
    QPointF m_startPoint;
    bool m_dragged = false;
};

} // namespace tilewright
