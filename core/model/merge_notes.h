#pragma once

#include "core/model/layer.h"

namespace tilewright {

/// How a map's contents have been moved as a whole since it was made.
struct Moves {
    int count = 0;
    /// The sum of those that took everything the same way.
    CellPos by;
    /// How many did not: flips, rotations, wraps, and moves of single layers.
    int turns = 0;

    bool operator==(const Moves&) const = default;
};

/// What a merge needs to know of a map's past. It is not content, so it makes no two maps differ.
struct MergeNotes {
    Moves moves;
    /// The layers whose rows bore no mark in the file that was read, in their order there.
    QList<LayerId> unmarked;

    void noteShift(CellPos by) {
        if (by != CellPos())
            moves = {moves.count + 1, moves.by + by, moves.turns};
    }
    void noteTurn() { moves = {moves.count + 1, moves.by, moves.turns + 1}; }

    bool operator==(const MergeNotes&) const { return true; }
};

} // namespace tilewright
