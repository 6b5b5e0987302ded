#include "core/tools/paint/figure_tool.h"

#include "core/tools/paint/brush_tip.h"

#include <QPainterPath>

namespace tilewright {

long long FigureTool::Figure::weight(CellRect bounds) const {
    return box().intersected(bounds).size().area();
}

Mark FigureTool::Figure::mark(CellRect bounds) const {
    if (kind == ToolKind::Line)
        return BrushTip(inking.ink, settings.brush, from, bounds).marksAlong(from, to).front();
    if (kind == ToolKind::Rectangle)
        return {settings.filled ? CellSet(box().intersected(bounds))
                                : rectangleOutline(box(), bounds),
                box().topLeft()};
    return {settings.filled ? filledEllipse(box(), bounds)
                            : ellipseOutline(box(), contactFor(inking.ink), bounds),
            box().topLeft()};
}

void FigureTool::begin(Inking inking, CellPos start) {
    m_figure = {kind(), host().settings(), std::move(inking), start, start};
    showFigure();
}

void FigureTool::showFigure() {
    const CellRect bounds = host().map().bounds();
    editHints() = {};
    if (m_figure.from != m_figure.to)
        hintBox(m_figure.box());
    if (m_figure.weight(bounds) > immediateCells) {
        dropDraft();
        hintHugeFigure();
        return;
    }
    const Mark mark = m_figure.mark(bounds);
    m_figure.inking.apply(freshDraft().map(), mark);
    editHints().guides.clear();
    editHints().outline = m_figure.inking.withImages(mark.cells);
    draft().show();
}

void FigureTool::hintHugeFigure() {
    const auto pixelsOf = [&](CellRect cells) { return QRectF(host().map().pixelRect(cells)); };
    if (kind() == ToolKind::Line) {
        editHints().guides = {QPolygonF({pixelsOf(CellRect::at(m_figure.from)).center(),
                                         pixelsOf(CellRect::at(m_figure.to)).center()})};
    } else if (kind() == ToolKind::Ellipse) {
        QPainterPath path;
        path.addEllipse(pixelsOf(m_figure.box()));
        editHints().guides = path.toSubpathPolygons();
    }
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
        end = kind() == ToolKind::Line ? straightenedEnd(m_figure.from, end)
                                       : squaredCorner(m_figure.from, end);
    if (std::exchange(m_figure.to, end) != end)
        showFigure();
}

void FigureTool::release(const Pointer& pointer) {
    drag(pointer);
    if (const CellRect bounds = host().map().bounds();
        m_figure.inking.selection &&
        m_figure.inking.missesSelection(m_figure.weight(bounds) > immediateCells
                                            ? CellSet(m_figure.box().intersected(bounds))
                                            : m_figure.mark(bounds).cells))
        explainMissedSelection();
    host().commit(labelFor(m_figure.inking), m_figure.weight(host().map().bounds()),
                  [figure = m_figure](Snapshot& state) -> Result<void> {
                      figure.inking.apply(state.map, figure.mark(state.map.bounds()));
                      return {};
                  });
    leave();
}

} // namespace tilewright
