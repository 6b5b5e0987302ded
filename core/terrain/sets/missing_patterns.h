#pragma once

#include "core/terrain/sets/label_table.h"

namespace tilewright {

/// A combination that no tile of a set shows, as it is or turned.
struct MissingPattern {
    Pattern pattern{};
    /// The colours whose border it belongs to. They are the same for a whole tile.
    Label inner = 0;
    Label outer = 0;
};

/// Each colour's whole tile, and the borders of each two colours that meet in some tile: 14 of them
/// in a corner or edge set, and in a mixed one those of the 47-tile blob.
std::vector<MissingPattern> missingPatterns(const LabelTable& table);

/// For a six-sided set: the borders of each colour that has any, less those that turning gives.
std::vector<MissingPattern> missingHexagons(const LabelTable& table, const TileTurns& turns,
                                            StaggerAxis axis);

} // namespace tilewright
