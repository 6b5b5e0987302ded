#pragma once

#include "core/automap/rule_map.h"

namespace tilewright::automap {

/// How many files a `rules.txt` may name, with those that it includes.
inline constexpr int mostRuleFiles = 2000;

/// The rule maps for the map at `mapPath`, in order. `path` is a `rules.txt` or one rule map.
/// Every file that was read is noted in the task.
[[nodiscard]] Result<QList<RuleMap>> readRules(const QString& path, const QString& mapPath,
                                               Task& task);

/// The `rules.txt` beside a map, or else what a Tiled project in its folder or above names.
/// Empty if there is neither.
QString rulesFileFor(const QString& mapPath);

} // namespace tilewright::automap
