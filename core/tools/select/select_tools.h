#pragma once

#include "core/tools/tool.h"

namespace tilewright {

// Shift adds to the selection, Ctrl subtracts from it, and both keep what is common.

/// Drags a rectangle. A plain click selects nothing.
class RectangleSelectTool : public Tool {
public:
    using Tool::Tool;

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    CellRect boxTo(const Pointer& pointer) const;

    Pointer m_start;
    bool m_dragged = false;
};

/// Selects the cells of the clicked kind: those connected to it, or all.
class KindSelectTool : public Tool {
public:
    KindSelectTool(ToolHost& host, Spread spread) : Tool(host), m_spread(spread) {}

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    Spread m_spread;
    Pointer m_start;
    bool m_outlinesAll = false;
};

/// Whether a press has travelled far enough on screen to count as a drag.
bool isDrag(const Pointer& start, const Pointer& now, double zoom);

} // namespace tilewright
