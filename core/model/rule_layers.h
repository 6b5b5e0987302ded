#pragma once

#include "core/model/map.h"

namespace tilewright {

/// A rule layer may watch a rule layer that watches another, up to so many in a row.
inline constexpr int longestRuleChain = 4;

/// Null unless it is a rule layer.
const RuleSource* ruleSourceOf(const Layer* layer);

inline bool isOn(const RuleGroup& group, const RuleSource& source) {
    return group.enabled != source.switched.contains(group.id);
}

/// Calls `visit` for each rule of a set, in the order in which they are tried.
template <typename Set, typename Visit>
void forEachRule(Set& set, Visit visit) {
    for (auto& group : set.groups) {
        for (auto& rule : group.rules)
            visit(rule);
    }
}

/// Calls `visit` for each plain tile that a rule places.
template <typename AnyRule, typename Visit>
void forEachPlacedTile(AnyRule& rule, Visit visit) {
    for (auto& choice : rule.choices) {
        for (auto& row : choice.rows) {
            for (auto& cell : row) {
                if (cell.isTile())
                    visit(cell);
            }
        }
    }
}

// Each refuses what the engine cannot run, naming `file`.

/// Too many rules, choices or probes, too large a stamp, or an id that is used twice.
[[nodiscard]] Result<void> checkRuleSets(const Tileset& tileset, const QString& file = {});
/// Rule layers that watch each other in a circle, or in too long a row.
[[nodiscard]] Result<void> checkRuleChains(const Map& map, const QString& file = {});

} // namespace tilewright
