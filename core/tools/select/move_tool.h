#pragma once

#include "core/edit/cells/area_edits.h"
#include "core/tools/tool.h"

namespace tilewright {

/// Drags what is selected; with Ctrl, a copy of it. What it passes over comes back when it is
/// moved on, as long as nothing else has been done in between.
class MoveTool : public Tool {
public:
    using Tool::Tool;

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool nudge(CellPos way, bool bigStep) override;

private:
    /// The map as it was before the first of a run of moves.
    struct Lift {
        Map map;
        Area area;
        Original original = Original::Removed;
        CellPos travelled;
        /// The state that the last move left.
        Revision revision{};
        Selection selection;
    };

    [[nodiscard]] Result<QList<LayerId>> movableLayers() const;
    bool lift(Original original);
    CellPos stepTo(const Pointer& pointer) const;
    void putDown(CellPos by);

    std::optional<Lift> m_lift;
    CellPos m_start;
};

} // namespace tilewright
