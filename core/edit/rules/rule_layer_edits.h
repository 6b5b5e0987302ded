#pragma once

#include "core/grid/cell_set.h"
#include "core/model/rule_layers.h"

namespace tilewright {

/// Calls `visit(RuleSource&)` for each rule layer.
template <typename Visit>
void forEachRuleSource(Map& map, Visit visit) {
    for (Layer& layer : map.layers) {
        if (auto* grid = layer.as<GridLayer>(); grid && grid->rules)
            visit(*grid->rules);
    }
}

/// It lies above `watched` and the rule layers that watch that already, on the same grid.
[[nodiscard]] Result<LayerId> addRuleLayer(Map& map, const QString& name, RuleSetId set,
                                           LayerId watched);
/// Makes a layer of cells a rule layer, or changes one. Fails, and changes nothing, if it would
/// watch what holds no cells, or itself by any way.
[[nodiscard]] Result<void> setRuleSource(Map& map, LayerId layer, const RuleSource& source);
/// For this layer alone.
void switchRuleGroup(Map& map, LayerId layer, RuleGroupId group, bool on);
/// Leaves a plain layer of the cells that a person put there.
void dropRules(Map& map, LayerId layer);

/// Takes back what was erased or painted over in `area`. Other layers are left alone.
void restoreRuleResults(Map& map, LayerId layer, const CellSet& area);

} // namespace tilewright
