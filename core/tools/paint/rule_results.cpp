#include "core/tools/paint/rule_results.h"

#include "core/edit/cells/coarse_cells.h"
#include "core/edit/cells/painting.h"
#include "core/look/rules/rule_engine.h"

namespace tilewright {

void eraseRuleResults(Map& map, LayerId layer, const CellSet& cells) {
    GridLayer untouched = *map.layer(layer)->as<GridLayer>();
    untouched.cells = {};
    CellSet targets = wholeBlocks(cells, untouched.span);
    targets.intersect(map.bounds());
    const RuleEngine rules(map, untouched);
    const CellRect bounds = targets.bounds();
    CellSet results;
    for (const auto& [chunk, bits] : targets.chunks()) {
        for (const RuleTile& placed : rules.tilesIn(chunk.cells().intersected(bounds)))
            results.add(placed.pos);
    }
    writeCells(map, layer, std::move(targets),
               [&](CellPos pos, Cell) { return results.contains(pos) ? Cell::erased() : Cell(); });
}

CellGrid cellsShownIn(const Map& map, LayerId layer, CellRect area) {
    CellGrid cells = *map.grid(layer);
    rewriteCells(cells, CellSet(area.intersected(map.bounds())),
                 [](CellPos, Cell cell) { return cell.isErased() ? Cell() : cell; });
    for (const RuleTile& placed : RuleEngine(map, layer).tilesIn(area))
        cells.set(placed.pos, placed.tile);
    return cells;
}

} // namespace tilewright
