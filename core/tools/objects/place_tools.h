#pragma once

#include "core/art/sprites.h"
#include "core/tools/objects/object_tool.h"

namespace tilewright {

/// Shows an object that is yet to be added, and adds and selects it.
class PlacingTool : public ObjectTool {
public:
    using ObjectTool::ObjectTool;

protected:
    /// With a sprite, that is added to the tileset and becomes the object's tile.
    void showObject(const MapObject& object, const std::optional<SpritePicture>& sprite = {});
    void commitObject(const MapObject& object, const std::optional<SpritePicture>& sprite = {});
    /// The first picture on a map without an object layer brings one with it.
    bool needsNewLayer(ObjectShape shape) const;

private:
    [[nodiscard]] Result<ObjectIds> addToDraft(MapObject object,
                                               const std::optional<SpritePicture>& sprite);

    LayerId m_layer = noLayer;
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
    [[nodiscard]] Result<MapObject> objectBetween(const Pointer& start, const Pointer& end);
    QRectF boxBetween(const Pointer& start, const Pointer& end) const;
    [[nodiscard]] Result<MapObject> tileObjectAt(const Pointer& pointer);
    [[nodiscard]] Result<void> followStamp();

    ObjectShape m_shape;
    Pointer m_start;
    /// The picture of a stamp of several tiles, and what it was made from.
    std::optional<SpritePicture> m_sprite;
    CellBlock m_stamp;
    QList<TileSheet> m_sheets;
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
