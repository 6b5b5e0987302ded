#include "core/tools/paint/shadow_tool.h"

#include "core/base/tr.h"

namespace tilewright {
namespace {

CellPos cellOfQuarter(CellPos quarter) {
    return {floorDiv(quarter.x, 2), floorDiv(quarter.y, 2)};
}

int bitOfQuarter(CellPos quarter) {
    return 1 << (floorMod(quarter.x, 2) + 2 * floorMod(quarter.y, 2));
}

} // namespace

Result<LayerId> ShadowTool::shadowLayer() const {
    for (const Layer& layer : host().map().layers) {
        if (layer.as<GridLayer>() && layer.as<GridLayer>()->role == GridRole::Shadows) {
            TW_TRY(checkEditable(host().map(), layer.id, LayerNeed::Cells));
            return layer.id;
        }
    }
    return fail(ErrorCode::InvalidArgument, Tr::tr("This map has no layer of shadows."));
}

CellPos ShadowTool::quarterUnder(const Pointer& pointer) const {
    return host().map().cellAt(2 * pointer.position);
}

void ShadowTool::outline(CellPos quarter) {
    const QRectF doubled = host().map().pixelRect(CellRect::at(quarter));
    editHints() = {.guides = {QPolygonF(QRectF(doubled.topLeft() / 2, doubled.size() / 2))},
                   .forbidden = !shadowLayer()};
}

void ShadowTool::hover(const Pointer& pointer) {
    outline(quarterUnder(pointer));
}

bool ShadowTool::press(const Pointer& pointer) {
    const Result<LayerId> layer = shadowLayer();
    if (!host().allows(layer))
        return false;
    const Map& map = host().map();
    m_layer = *layer;
    m_reached = quarterUnder(pointer);
    const CellPos cell = cellOfQuarter(m_reached);
    m_shades = !map.bounds().contains(cell) ||
               (map.conventions->shadedQuarters(map.grid(m_layer)->at(cell)) &
                bitOfQuarter(m_reached)) == 0;
    freshDraft();
    drag(pointer);
    return true;
}

void ShadowTool::drag(const Pointer& pointer) {
    Map& map = draft().map();
    CellGrid* shadows = map.editGrid(m_layer);
    if (!shadows)
        return;
    const Selection& selection = host().document().selection();
    const CellPos from = std::exchange(m_reached, quarterUnder(pointer));
    const CellPos way = m_reached - from;
    const int steps = std::max({std::abs(way.x), std::abs(way.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        const CellPos quarter = from + CellPos{qRound(way.x * share), qRound(way.y * share)};
        const CellPos cell = cellOfQuarter(quarter);
        if (!map.bounds().contains(cell) || (selection && !selection->contains(cell)))
            continue;
        const int others =
            map.conventions->shadedQuarters(shadows->at(cell)) & ~bitOfQuarter(quarter);
        shadows->set(cell,
                     map.conventions->shadowOver(others | (m_shades ? bitOfQuarter(quarter) : 0)));
    }
    outline(m_reached);
    draft().show();
}

void ShadowTool::release(const Pointer& pointer) {
    drag(pointer);
    commitDraft(Tr::tr("Shadow Pen"));
}

} // namespace tilewright
