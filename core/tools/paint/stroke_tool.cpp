#include "core/tools/paint/stroke_tool.h"

#include "core/edit/cells/set_painting.h"

namespace tilewright {

CellPos StrokeTool::startFor(const Pointer& pointer) const {
    return pointer.shift() && m_lastStrokeEnd ? *m_lastStrokeEnd : cellUnder(pointer);
}

void StrokeTool::begin(Inking inking, CellPos start) {
    const ToolSettings& settings = host().settings();
    const bool scatters = kind() == ToolKind::Scatter;
    m_inking = std::move(inking);
    m_tip.emplace(m_inking.ink, scatters ? settings.scatterBrush : settings.brush, start,
                  host().map().bounds());
    if (scatters) {
        m_tip->scatter(settings.density / 100.0, strokeSeed(host().document()),
                       [grid = *host().map().grid(m_inking.layer),
                        selection = m_inking.selection](CellPos pos) {
                           return !grid.at(pos).isTile() &&
                                  (!selection || selection->contains(pos));
                       });
    }
    m_reached = start;
    m_hasMoved = false;
    freshDraft();
}

void StrokeTool::strokeTo(CellPos end) {
    // A lone dab of a road is a crossing, whose spare arms the road that follows should not have.
    if (end != m_reached && !std::exchange(m_hasMoved, true) &&
        isSetColor(host().map().tileset, m_inking.ink.solid().value_or(Cell())))
        freshDraft();
    for (const Mark& mark : m_tip->marksAlong(m_reached, end))
        m_inking.apply(draft().map(), mark);
    m_reached = end;
    editHints() = {.outline = m_inking.withImages(m_tip->reachAt(end))};
    draft().show();
}

void StrokeTool::hover(const Pointer& pointer) {
    if (std::optional<Inking> inking = previewInking(pointer)) {
        const CellPos cell = cellUnder(pointer);
        const bool isShort =
            CellRect::spanning(startFor(pointer), cell).size().area() <= immediateCells;
        begin(*std::move(inking), isShort ? startFor(pointer) : cell);
        strokeTo(cell);
    }
}

bool StrokeTool::press(const Pointer& pointer) {
    std::optional<Inking> inking = pressInking(pointer);
    if (!inking)
        return false;
    begin(*std::move(inking), startFor(pointer));
    strokeTo(cellUnder(pointer));
    return true;
}

void StrokeTool::drag(const Pointer& pointer) {
    if (const CellPos cell = cellUnder(pointer); cell != m_reached)
        strokeTo(cell);
}

void StrokeTool::release(const Pointer& pointer) {
    drag(pointer);
    m_lastStrokeEnd = m_reached;
    commitDraft(labelFor(m_inking));
}

} // namespace tilewright
