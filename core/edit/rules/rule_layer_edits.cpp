#include "core/edit/rules/rule_layer_edits.h"

#include "core/base/tr.h"
#include "core/edit/cells/cell_block.h"
#include "core/edit/cells/painting.h"
#include "core/edit/layers/layer_list.h"
#include "core/grid/shapes/flood.h"
#include "core/model/find_by_id.h"

namespace tilewright {

Result<LayerId> addRuleLayer(Map& map, const QString& name, RuleSetId set, LayerId watched) {
    const Layer* seen = map.layer(watched);
    LayerId below = watched;
    for (const Layer& layer : std::as_const(map.layers).mid(map.layerIndex(watched) + 1)) {
        if (!ruleSourceOf(&layer) || ruleSourceOf(&layer)->watched != watched)
            break;
        below = layer.id;
    }
    Layer fresh{.name = name};
    if (map.grid(watched)) {
        fresh.offset = seen->offset;
        fresh.parallax = seen->parallax;
        fresh.content = GridLayer{.span = seen->as<GridLayer>()->span};
    }
    Map result = map;
    TW_ASSIGN(const LayerId id, addLayer(result, fresh, {LayerPlace::Side::Above, below}));
    TW_TRY(setRuleSource(result, id, {.set = set, .watched = watched}));
    map = std::move(result);
    return id;
}

Result<void> setRuleSource(Map& map, LayerId layer, const RuleSource& source) {
    if (!map.grid(layer) || (source.watched != noLayer && !map.grid(source.watched)) ||
        (source.mask != noLayer && !map.grid(source.mask)))
        return fail(ErrorCode::InvalidArgument, Tr::tr("Rules work only on tile layers."));
    Map result = map;
    result.editLayer(layer)->as<GridLayer>()->rules = source;
    TW_TRY(checkRuleChains(result));
    map = std::move(result);
    return {};
}

void switchRuleGroup(Map& map, LayerId layer, RuleGroupId group, bool on) {
    const RuleSource* present = ruleSourceOf(map.layer(layer));
    const RuleSet* set = present ? map.tileset.ruleSet(present->set) : nullptr;
    const RuleGroup* found = set ? findById(set->groups, group) : nullptr;
    if (!found || isOn(*found, *present) == on)
        return;
    RuleSource source = *present;
    if (source.switched.removeAll(group) == 0)
        source.switched.append(group);
    map.editLayer(layer)->as<GridLayer>()->rules = source;
}

void dropRules(Map& map, LayerId layer) {
    if (!ruleSourceOf(map.layer(layer)))
        return;
    GridLayer& content = *map.editLayer(layer)->as<GridLayer>();
    content.rules.reset();
    paintCells(map, layer,
               matchingCells(content.cells, CellSet(map.bounds()),
                             [](Cell cell) { return cell.isErased(); }),
               {});
}

void restoreRuleResults(Map& map, LayerId layer, const CellSet& area) {
    if (ruleSourceOf(map.layer(layer)))
        writeCells(map, layer, filledCells(*map.grid(layer), area),
                   [](CellPos, Cell) { return Cell(); });
}

} // namespace tilewright
