#pragma once

#include "core/document/history.h"

#include <limits>

namespace tilewright {

/// Null for an empty set.
Selection selectionOf(CellSet cells);
/// The selection, or the whole map when there is none.
CellSet selectedOrAll(const Map& map, const Selection& selection);
/// The bounds of the same.
CellRect frameOf(const Map& map, const Selection& selection);
Selection inverted(const Map& map, const Selection& selection);

enum class SelectMode { Replace, Add, Subtract, Intersect };
Selection combined(const Selection& present, CellSet cells, SelectMode mode);

enum class Spread { Connected, Everywhere };

/// Asks for the cells of a layer that hold the same kind as the one at `seed`.
struct KindSearch {
    LayerId layer = noLayer;
    CellPos seed;
    Spread spread = Spread::Connected;
    /// The search neither leaves nor crosses these. A null selection is no limit.
    CellRect area = CellGrid::extent;
    Selection selection;
};

/// Gives up, with nothing, rather than read more than `mostChunks`.
std::optional<CellSet> cellsOfKind(const Map& map, const KindSearch& search,
                                   int mostChunks = std::numeric_limits<int>::max());

} // namespace tilewright
