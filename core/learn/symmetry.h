#pragma once

#include "core/learn/patterns.h"

namespace tilewright::learn {

/// Lets one pattern stand for its mirror images where the example has flipped tiles, completes
/// those that the example shows on several sides, and drops the needless. No cell of the example
/// changes its situation.
QList<Pattern> withSymmetries(const QList<Pattern>& patterns, const ClueTable& around,
                              const QList<Situation>& situations, const QList<Thing>& things);

} // namespace tilewright::learn
