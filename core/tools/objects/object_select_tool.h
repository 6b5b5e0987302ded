#pragma once

#include "core/tools/objects/object_tool.h"

namespace tilewright {

/// Selects objects by click or box (Shift adds), moves them, and drags the handles of a single
/// one. A double click adds a corner to a polygon's side, or removes the corner under it.
class ObjectSelectTool : public ObjectTool {
public:
    using ObjectTool::ObjectTool;

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    bool nudge(CellPos way, bool bigStep) override;
    /// Selects the object there, unless it is among those selected. False if there is none.
    bool selectAt(const Pointer& pointer);

private:
    enum class Grip { Box, Body, Handle };

    struct Hit {
        LayerId layer = noLayer;
        MapObject object;
    };

    std::optional<Hit> hitAt(const Pointer& pointer) const;
    std::optional<MapObject> soleSelected() const;
    std::optional<int> handleAt(const Pointer& pointer) const;
    void selectHit(const Hit& hit, bool toggles);
    void selectInBox(const Pointer& pointer);

    Grip m_grip = Grip::Box;
    int m_handle = 0;
    ObjectId m_pressed{};
    Pointer m_start;
    bool m_dragged = false;
};

} // namespace tilewright
