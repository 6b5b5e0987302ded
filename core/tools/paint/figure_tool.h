#pragma once

#include "core/grid/shapes/lattice_figures.h"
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

        FigureBox box(const Map& map) const { return {map.lattice(), from, to}; }
        /// How much work it is, in cells.
        long long weight(const Map& map) const { return box(map).weight(map.bounds()); }
        std::vector<Mark> marks(const Map& map) const;
        /// Gives the cells that it covers.
        CellSet draw(Map& map) const;
    };

    void begin(Inking inking, CellPos start);
    void showFigure();
    void hintHugeFigure();
    bool missesSelection() const;

    Figure m_figure;
};

} // namespace tilewright
