#pragma once

#include "core/tools/paint/ink_tool.h"

namespace tilewright {

/// Lines, rectangles and ellipses, dragged from one end or corner to the other.
/// Shift keeps a line straight and a box square.
class FigureTool : public InkTool {
public:
    using InkTool::InkTool;

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    struct Figure {
        ToolKind kind = ToolKind::Line;
        ToolSettings settings;
        Inking inking;
        CellPos from;
        CellPos to;

        CellRect box() const { return CellRect::spanning(from, to); }
        /// How much work it is, in cells.
        long long weight(CellRect bounds) const;
        Mark mark(CellRect bounds) const;
    };

    void begin(Inking inking, CellPos start);
    void showFigure();
    void hintHugeFigure();

    Figure m_figure;
};

} // namespace tilewright
