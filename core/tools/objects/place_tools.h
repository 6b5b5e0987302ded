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
    /// Gives the object's id, or 0 if it was refused.
    ObjectId commitObject(const MapObject& object, const std::optional<SpritePicture>& sprite = {});
    /// Fails unless the current layer takes objects. On a map without an object layer, the first
    /// picture or object of a type brings one with it.
    [[nodiscard]] Result<void> checkLayerFor(const MapObject& object) const;

private:
    bool needsNewLayer(const MapObject& object) const;
    [[nodiscard]] Result<ObjectId> addToDraft(MapObject object,
                                              const std::optional<SpritePicture>& sprite);

    LayerId m_layer = noLayer;
};

/// Points and tile objects go where they are clicked; other shapes are dragged out.
class PlaceTool : public PlacingTool {
public:
    PlaceTool(ToolHost& host, ObjectShape shape) : PlacingTool(host), m_shape(shape) {}

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

protected:
    [[nodiscard]] virtual Result<MapObject> objectBetween(const Pointer& start, const Pointer& end);
    QRectF boxBetween(const Pointer& start, const Pointer& end) const;
    const Pointer& pressedAt() const { return m_start; }

private:
    [[nodiscard]] Result<MapObject> tileObjectAt(const Pointer& pointer);
    [[nodiscard]] Result<void> followStamp();

    ObjectShape m_shape;
    Pointer m_start;
    /// The picture of a stamp of several tiles, and what it was made from.
    std::optional<SpritePicture> m_sprite;
    CellBlock m_stamp;
    QList<TileSheet> m_sheets;
};

/// A click begins a line of text and a drag a box in which it wraps. A click on a text opens that.
class TextTool : public PlaceTool {
public:
    explicit TextTool(ToolHost& host) : PlaceTool(host, ObjectShape::Text) {}

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    [[nodiscard]] Result<MapObject> objectBetween(const Pointer& start,
                                                  const Pointer& end) override;
    ObjectHit textUnder(const Pointer& pointer) const;
};

/// Places the chosen object type with its pivot where it is clicked. One that has a size and no
/// picture can be dragged out instead.
class TypeTool : public PlaceTool {
public:
    explicit TypeTool(ToolHost& host) : PlaceTool(host, ObjectShape::Point) {}

private:
    [[nodiscard]] Result<MapObject> objectBetween(const Pointer& start,
                                                  const Pointer& end) override;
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
