#pragma once

#include "core/learn/situations.h"

namespace tilewright::learn {

/// A rule in the making.
struct Pattern {
    int situation = 0;
    /// The first is about the cell itself.
    QList<Clue> clues;
    Flips mirrors{};
};

/// Few and small patterns that, tried in order, give each cell its situation.
[[nodiscard]] Result<QList<Pattern>> findPatterns(const ClueTable& around,
                                                  const QList<Situation>& situations, Task& task);

} // namespace tilewright::learn
