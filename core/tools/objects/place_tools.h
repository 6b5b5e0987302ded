#pragma once

#include "core/tools/objects/object_tool.h"

namespace tilewright {

/// Shows an object that is yet to be added, and adds and selects it.
class PlacingTool : public ObjectTool {
public:
    using ObjectTool::ObjectTool;

protected:
    void showObject(const MapObject& object);
    void commitObject(const MapObject& object);
};

/// Points and tile objects go where they are clicked; rectangles and ellipses are dragged out.
class PlaceTool : public PlacingTool {
public:
    PlaceTool(ToolHost& host, ObjectShape shape) : PlacingTool(host), m_shape(shape) {}

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    [[nodiscard]] Result<MapObject> objectBetween(const Pointer& start, const Pointer& end) const;
    QRectF boxBetween(const Pointer& start, const Pointer& end) const;
    [[nodiscard]] Result<MapObject> tileObjectAt(const Pointer& pointer) const;

    ObjectShape m_shape;
    Pointer m_start;
};

/// A click for each corner. Clicking the first again, or Enter, closes the polygon; clicking the
/// last again leaves an open line.
class PolygonTool : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    bool confirm() override;
    bool isUnfinished() const override { return !m_corners.isEmpty(); }

private:
    void finish(ObjectShape shape);

    QPolygonF m_corners;
};

} // namespace tilewright
