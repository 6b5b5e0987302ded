#pragma once

#include "core/look/rules/rule_engine.h"

namespace tilewright {

// Rules in plain words.

/// "Grass", "any of Plants", "anything", or with `negated` "not Grass" and "nothing".
QString wantedText(const Tileset& tileset, const Wanted& wanted, bool negated = false);
/// Its name, or else its pattern: "On Grass, Water above".
QString ruleTitle(const Tileset& tileset, const Rule& rule);
/// What it places and how often: "3 choices · 20% · mirrored".
QString ruleSummary(const Rule& rule);
/// Why the rule of a rule layer does or does not show at a cell.
QString verdictText(const Map& map, LayerId layer, const Rule& rule, const RuleVerdict& verdict);

} // namespace tilewright
