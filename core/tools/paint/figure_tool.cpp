#include "core/tools/paint/figure_tool.h"

#include "core/tools/paint/brush_tip.h"

namespace tilewright {

std::vector<Mark> FigureTool::Figure::marks(const Map& map) const {
    if (kind == ToolKind::Line)
        return BrushTip(inking.ink, settings.brush, from, map).marksAlong(from, to);
    const FigureBox around = box(map);
    return {{kind == ToolKind::Rectangle
                 ? around.rectangle(settings.filled, map.bounds())
                 : around.ellipse(settings.filled, contactFor(inking.ink), map.bounds()),
             around.firstCell()}};
}

CellSet FigureTool::Figure::draw(Map& map) const {
    CellSet covered;
    for (const Mark& mark : marks(map)) {
        inking.apply(map, mark);
        covered.unite(mark.cells);
    }
    return covered;
}

void FigureTool::begin(Inking inking, CellPos start) {
    m_figure = {kind(), host().settings(), std::move(inking), start, start};
    showFigure();
}

void FigureTool::showFigure() {
    const Map& map = host().map();
    const CellSize size = m_figure.box(map).size();
    editHints() = {};
    if (m_figure.from != m_figure.to)
        editHints().caption = QStringLiteral("%1 × %2").arg(size.width).arg(size.height);
    if (m_figure.weight(map) > immediateCells) {
        dropDraft();
        hintHugeFigure();
        return;
    }
    editHints().outline = m_figure.inking.withImages(m_figure.draw(freshDraft().map()));
    draft().show();
}

void FigureTool::hintHugeFigure() {
    const Lattice lattice = host().map().lattice();
    const FigureBox box = m_figure.box(host().map());
    if (kind() == ToolKind::Line)
        editHints().guides = {
            QPolygonF({lattice.centreOf(m_figure.from), lattice.centreOf(m_figure.to)})};
    else
        editHints().guides = {kind() == ToolKind::Ellipse ? box.ellipseGuide()
                                                          : box.rectangleGuide()};
}

bool FigureTool::missesSelection() const {
    const Map& map = host().map();
    if (!m_figure.inking.selection)
        return false;
    if (m_figure.weight(map) > immediateCells)
        return m_figure.inking.missesSelection(m_figure.box(map).rectangle(true, map.bounds()));
    return std::ranges::all_of(m_figure.marks(map), [this](const Mark& mark) {
        return m_figure.inking.missesSelection(mark.cells);
    });
}

void FigureTool::hover(const Pointer& pointer) {
    if (std::optional<Inking> inking = previewInking(pointer))
        begin(*std::move(inking), cellUnder(pointer));
}

bool FigureTool::press(const Pointer& pointer) {
    std::optional<Inking> inking = pressInking(pointer);
    if (!inking)
        return false;
    begin(*std::move(inking), cellUnder(pointer));
    return true;
}

void FigureTool::drag(const Pointer& pointer) {
    CellPos end = cellUnder(pointer);
    if (pointer.shift())
        end = kind() == ToolKind::Line
                  ? straightenedEnd(host().map().lattice(), m_figure.from, end)
                  : FigureBox(host().map().lattice(), m_figure.from, end).squaredCorner();
    if (std::exchange(m_figure.to, end) != end)
        showFigure();
}

void FigureTool::release(const Pointer& pointer) {
    drag(pointer);
    if (missesSelection())
        explainMissedSelection();
    host().commit(labelFor(m_figure.inking), m_figure.weight(host().map()),
                  [figure = m_figure](Snapshot& state) -> Result<void> {
                      figure.draw(state.map);
                      return {};
                  });
    leave();
}

} // namespace tilewright
