#pragma once

#include "core/tools/paint/ink_tool.h"
#include "core/tools/paint/nib.h"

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
    void strokeTo(CellPos end);

    Inking m_inking;
    std::optional<Nib> m_nib;
    CellPos m_reached;
    std::optional<CellPos> m_lastStrokeEnd;
};

} // namespace tilewright
