#pragma once

#include "core/base/result.h"
#include "core/formats/ldtk/numbering.h"
#include "core/look/rules/rule_engine.h"

#include <bitset>
#include <functional>

namespace tilewright::ldtk {

/// What the rules of one layer are written with.
struct RuleNaming {
    /// As a pattern has it. 0 if it cannot be named.
    std::function<int(const Wanted&)> valueOf;
    /// Of the one sheet that the rules place from.
    TileNumbering tiles;
    /// Added to each id. The layer's seed must be less by as much.
    int idShift = 0;
    /// Before 1.5, a rule's tiles had another form.
    bool hasOldForm = false;
};

/// Each error is the reason why LDtk cannot hold the rules, as a part of a sentence.
[[nodiscard]] Result<QJsonArray> rulesJson(const RuleGroup& group, const RuleNaming& naming);
/// The sheet that they place from. Nothing if they place no tile.
[[nodiscard]] Result<std::optional<SheetId>> sheetOfRules(const RuleSet& set);
/// How many times LDtk, which chooses evenly, must list each choice.
[[nodiscard]] Result<QList<int>> repeatsOf(const Rule& rule);

/// By id, those that its rules look for or take the outside to be.
std::bitset<limits::terrains> terrainsNamedBy(const RuleSet& set);

struct AutoTileGrid {
    /// Of the map's cells, in pixels.
    int cellSide = 1;
    int span = 1;
    /// The layer's own.
    int columns = 1;
};

QJsonObject autoTileJson(const RuleTile& placed, AutoTileGrid grid, const TileNumbering& tiles);

} // namespace tilewright::ldtk
