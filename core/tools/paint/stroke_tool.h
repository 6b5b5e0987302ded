#pragma once

#include "core/tools/paint/brush_tip.h"
#include "core/tools/paint/ink_tool.h"

namespace tilewright {

/// The brush, the eraser and the scatter brush. Shift+click draws a line from the last point.
class StrokeTool : public InkTool {
public:
    using InkTool::InkTool;

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    CellPos startFor(const Pointer& pointer) const;
    void begin(Inking inking, CellPos start);
    std::optional<Overlapping> overlapping() const;
    Scattering scattering() const;
    void strokeTo(CellPos end);

    Inking m_inking;
    std::optional<BrushTip> m_tip;
    CellPos m_reached;
    bool m_hasMoved = false;
    bool m_missesSelection = false;
    /// From `Map::chanceOrigin`, so that it stays in place when the map grows.
    std::optional<CellPos> m_lastStrokeEnd;
};

} // namespace tilewright
