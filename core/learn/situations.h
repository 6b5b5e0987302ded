#pragma once

#include "core/base/task.h"
#include "core/learn/clue_table.h"
#include "core/learn/things.h"

#include <QMap>

namespace tilewright::learn {

/// Cells of an example that are decorated alike: with one thing, or by the same dice.
struct Situation {
    QBitArray members;
    /// How often each thing stands there; -1 counts those that were left bare.
    QMap<int, int> counts;
    /// How far away the clues lie that tell it from the rest.
    int reach = 1;
    CellSize every{1, 1};
    CellPos firstCell{};
    /// The cells that are one of every so many.
    QBitArray inTurn{};

    bool isCertain() const { return !counts.contains(-1); }
};

/// Tells what follows from the surroundings from what is chance. It grows a decision tree, and
/// keeps the branches that shorten the example's description. Cells in no situation stay bare.
[[nodiscard]] Result<QList<Situation>> findSituations(const ClueTable& around,
                                                      const Decoration& decoration, Task& task);

} // namespace tilewright::learn
