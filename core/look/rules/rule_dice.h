#pragma once

#include "core/model/rules.h"

// What a rule leaves to chance. All of it follows from seed, rule and cell, by the same arithmetic
// as LDtk's, so that its projects look the same here.

namespace tilewright {

/// From 0 to `count` - 1.
inline int ruleRandom(std::int64_t seed, CellPos cell, int count) {
    const auto folded = [](std::int64_t value, int shift) {
        const auto low = static_cast<std::int32_t>(value);
        return low ^ low >> shift;
    };
    const std::int64_t start = seed + cell.x * 374761393LL + cell.y * 668265263LL;
    // JavaScript multiplies in floating point, which rounds the product's low bits away.
    const double product = folded(start, 13) * 1274126177.0;
    return folded(static_cast<std::int64_t>(product), 16) % count;
}

inline std::int64_t seedOf(const Rule& rule, std::int32_t layerSeed) {
    return std::int64_t{layerSeed} + static_cast<std::int32_t>(rule.id);
}

inline bool winsChance(const Rule& rule, std::int32_t layerSeed, CellPos cell) {
    return rule.chance >= 1 || ruleRandom(seedOf(rule, layerSeed), cell, 100) < rule.chance * 100;
}

/// Whether `cell` is one of every so many that the rule is tried on.
bool hasTurnAt(const Rule& rule, CellPos cell);
bool isInPatch(const Rule& rule, std::int32_t layerSeed, CellPos cell);

} // namespace tilewright
