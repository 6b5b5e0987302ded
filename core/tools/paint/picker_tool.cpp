#include "core/tools/paint/picker_tool.h"

#include "core/base/tr.h"
#include "core/edit/cells/set_painting.h"
#include "core/tools/paint/rule_results.h"

namespace tilewright {
namespace {

LayerId firstLayerToAsk(ToolHost& host, CellPos pos) {
    return host.leavesLayerToMap() ? layerSeenAt(host.map(), pos) : host.layer();
}

} // namespace

void PickerTool::hover(const Pointer& pointer) {
    editHints() = {.outline = CellSet(cellUnder(pointer))};
}

bool PickerTool::press(const Pointer& pointer) {
    m_start = cellUnder(pointer);
    hover(pointer);
    return true;
}

CellRect PickerTool::boxTo(const Pointer& pointer) const {
    return CellRect::spanning(m_start, cellUnder(pointer))
        .intersected(CellRect::at(m_start).grown(largestStampSide - 1))
        .intersected(host().map().bounds());
}

void PickerTool::drag(const Pointer& pointer) {
    if (const CellRect box = boxTo(pointer); box.size().area() > 1 || !hints().guides.isEmpty()) {
        editHints() = {};
        hintBox(box);
    }
}

void PickerTool::release(const Pointer& pointer) {
    const CellRect box = boxTo(pointer);
    leave();
    if (box.size().area() <= 1) {
        pickAt(pointer);
        return;
    }
    const LayerId layer = firstLayerToAsk(host(), m_start);
    const CellGrid shown =
        host().map().grid(layer) ? cellsShownIn(host().map(), layer, box) : CellGrid();
    if (!filledCells(shown, CellSet(box)).isEmpty())
        host().chooseStamp(CellBlock::from(shown, CellSet(box), host().map().lattice().shape()));
    else
        host().refuse(Tr::tr("The current layer has nothing there."));
}

void PickerTool::pickAt(const Pointer& pointer) {
    const Map& map = host().map();
    const auto seenOn = [&](LayerId id) {
        if (!map.grid(id) || !map.styleOf(*map.layer(id)).visible)
            return Cell();
        const int span = map.layer(id)->as<GridLayer>()->span;
        const CellPos under = map.cellAt(pointer.position - host().seenOffsetOf(id));
        const CellPos pos = under - CellPos{floorMod(under.x, span), floorMod(under.y, span)};
        return cellsShownIn(map, id, CellRect::at(pos)).at(pos);
    };
    LayerId source = firstLayerToAsk(host(), cellUnder(pointer));
    for (auto above = map.layers.rbegin(); above != map.layers.rend() && seenOn(source).isEmpty();
         ++above) {
        if (above->as<GridLayer>() && above->as<GridLayer>()->role == GridRole::Tiles)
            source = above->id;
    }
    if (const Cell cell = seenOn(source); !cell.isEmpty()) {
        const QPointF point = pointer.position - host().seenOffsetOf(source);
        const CellPos axial = map.lattice().axialOf(map.cellAt(point));
        const QPointF within =
            map.lattice().axialToPixels().inverted().map(point) - QPointF(axial.x, axial.y);
        // Whoever is placing plain tiles wants the tile, and anyone else its set's colour.
        const bool wantsColor = cell.isTile() && !host().stamp().cells.at({}).isTile();
        const Cell picked =
            wantsColor ? paintedKindAt(map.tileset, cell, within) : cell.withPin(false);
        if (!host().leavesLayerToMap())
            host().chooseLayer(source);
        host().chooseStamp(CellBlock::of(picked));
    } else {
        host().refuse(Tr::tr("There is nothing there to pick."));
    }
}

} // namespace tilewright
