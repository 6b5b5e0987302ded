#pragma once

#include "core/model/rule_layers.h"

namespace tilewright {

// Edits of a tileset's rules. A newcomer, and all that is in it, keeps its id unless that is 0 or
// taken. An index is that which the item has afterwards, or the nearest that exists. After a
// failure nothing has changed, and an unknown id changes nothing.

inline constexpr int atTheEnd = std::numeric_limits<int>::max();

/// Null for an unknown id.
const Rule* findRule(const Tileset& tileset, RuleId id);
const RuleGroup* findRuleGroup(const Tileset& tileset, RuleGroupId id);
/// Copying the tileset ends the pointer's use.
RuleGroup* editRuleGroup(Tileset& tileset, RuleGroupId id);

/// It gets a number after its name if that is taken.
[[nodiscard]] Result<RuleSetId> addRuleSet(Tileset& tileset, RuleSet set);
[[nodiscard]] Result<RuleSetId> duplicateRuleSet(Tileset& tileset, RuleSetId id);
void moveRuleSet(Tileset& tileset, RuleSetId id, int index);
/// The layers that drew by it become plain layers of the cells that a person put there.
void removeRuleSet(Map& map, RuleSetId id);

[[nodiscard]] Result<RuleGroupId> addRuleGroup(Tileset& tileset, RuleSetId set, RuleGroup group,
                                               int index = atTheEnd);
/// The copy comes just after, here and for a rule.
[[nodiscard]] Result<RuleGroupId> duplicateRuleGroup(Tileset& tileset, RuleGroupId id);
void moveRuleGroup(Tileset& tileset, RuleGroupId id, int index);
void removeRuleGroup(Map& map, RuleGroupId id);

[[nodiscard]] Result<RuleId> addRule(Tileset& tileset, RuleGroupId group, Rule rule,
                                     int index = atTheEnd);
[[nodiscard]] Result<RuleId> duplicateRule(Tileset& tileset, RuleId id);
/// Replaces the rule with the same id.
[[nodiscard]] Result<void> replaceRule(Tileset& tileset, const Rule& rule);
/// To any group of its set.
void moveRule(Tileset& tileset, RuleId id, RuleGroupId group, int index);
void removeRule(Tileset& tileset, RuleId id);

} // namespace tilewright
