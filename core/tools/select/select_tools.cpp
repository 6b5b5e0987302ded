#include "core/tools/select/select_tools.h"

#include "core/base/tr.h"

#include <QLineF>

namespace tilewright {
namespace {

SelectMode selectModeOf(const Pointer& pointer) {
    if (pointer.shift())
        return pointer.control() ? SelectMode::Intersect : SelectMode::Add;
    return pointer.control() ? SelectMode::Subtract : SelectMode::Replace;
}

} // namespace

bool isDrag(const Pointer& start, const Pointer& now, double zoom) {
    constexpr double screenPixels = 4;
    return QLineF(start.position, now.position).length() * zoom >= screenPixels;
}

void RectangleSelectTool::hover(const Pointer& pointer) {
    editHints() = {.outline = CellSet(cellUnder(pointer))};
}

bool RectangleSelectTool::press(const Pointer& pointer) {
    m_start = pointer;
    m_dragged = false;
    return true;
}

CellRect RectangleSelectTool::boxTo(const Pointer& pointer) const {
    return CellRect::spanning(cellUnder(m_start), cellUnder(pointer))
        .intersected(host().map().bounds());
}

void RectangleSelectTool::drag(const Pointer& pointer) {
    m_dragged = m_dragged || isDrag(m_start, pointer, host().zoom()) ||
                cellUnder(pointer) != cellUnder(m_start);
    if (m_dragged) {
        editHints() = {};
        hintBox(boxTo(pointer));
    }
}

void RectangleSelectTool::release(const Pointer& pointer) {
    drag(pointer);
    leave();
    Document& document = host().document();
    const SelectMode mode = selectModeOf(m_start);
    if (!m_dragged && mode == SelectMode::Replace)
        document.select(Tr::tr("Select None"), {});
    else
        document.commit(Tr::tr("Select"), document.map(),
                        combined(document.selection(), CellSet(boxTo(pointer)), mode));
}

void KindSelectTool::hover(const Pointer& pointer) {
    const CellPos cell = cellUnder(pointer);
    if (m_outlinesAll && hints().outline.contains(cell))
        return;
    const auto cells = cellsOfKind(host().map(), {host().layer(), cell, m_spread}, immediateChunks);
    m_outlinesAll = cells.has_value();
    editHints() = {.outline = cells.value_or(CellSet(cell)),
                   .forbidden = !host().map().grid(host().layer())};
}

bool KindSelectTool::press(const Pointer& pointer) {
    m_start = pointer;
    return host().map().grid(host().layer()) ||
           host().allows(checkEditable(host().map(), host().layer(), LayerNeed::Cells));
}

void KindSelectTool::release(const Pointer& /*pointer*/) {
    hover(m_start);
    host().commit(Tr::tr("Select"), m_outlinesAll ? 0 : host().map().size.area(),
                  [search = KindSearch{host().layer(), cellUnder(m_start), m_spread},
                   mode = selectModeOf(m_start)](Snapshot& state) -> Result<void> {
                      state.selection =
                          combined(state.selection, *cellsOfKind(state.map, search), mode);
                      return {};
                  });
}

} // namespace tilewright
