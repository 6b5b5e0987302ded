#pragma once

#include "core/terrain/sets/label_table.h"

namespace tilewright {

/// A bit for each label of a `LabelProblem::palette`, and `asItIs`.
using Choices = std::uint64_t;
/// Each cell keeps the label that it has at this place, although they differ.
inline constexpr Choices asItIs = Choices{1} << 63;

/// A patch of cells in which some patterns have no tile, and the labels that may change to mend it.
struct LabelProblem {
    /// An edge, a corner or a centre.
    struct Place {
        Choices choices = 0;
        /// The one of them that it has now.
        Choices present = 0;
        std::vector<int> nodes;
    };
    /// A cell.
    struct Node {
        std::array<int, 9> places{};
        Pattern present{};
        /// It has a tile with that pattern.
        bool fits = false;
        /// It has no tile of the set.
        bool isBlank = false;
        /// What each place may be for it to do without a tile. All 0 if it cannot.
        std::array<Choices, 9> blankWith{};
        bool mayHaveTile = true;
        bool mustShowColor = false;
    };

    /// At most 63.
    std::vector<Label> palette;
    std::vector<Place> places;
    std::vector<Node> nodes;
    /// What is being painted.
    Label color = 0;

    /// 0 for a label that is not in the palette.
    Choices bitOf(Label label) const;
};

struct LabelSolution {
    enum class Change { None, ToBlank, ToTile };
    struct Node {
        Change change = Change::None;
        Pattern pattern{};
    };

    /// Empty if none was found. The `culprit` is then the node that was most in the way.
    std::vector<Node> nodes;
    int culprit = 0;
    /// Patterns tried against nodes.
    long long work = 0;
};

/// Gives every node a pattern that has a tile, changing few labels and those by small steps.
/// It is a search with arc consistency, which gives up after a fixed number of dead ends.
LabelSolution solve(const LabelProblem& problem, const LabelTable& table);

} // namespace tilewright
