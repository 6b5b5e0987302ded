#pragma once

#include "core/grid/lattice.h"
#include "core/model/transition_set.h"

#include <vector>

namespace tilewright {

/// What `Flips` do to a tile of a hexagonal map: left and right are swapped or not, and then it is
/// turned clockwise by so many sixths.
struct HexagonTurn {
    bool mirrored = false;
    int sixths = 0;

    static constexpr HexagonTurn of(Flips flips) {
        return {flips.horizontal != flips.vertical,
                (flips.vertical ? 3 : 0) + (flips.diagonal ? 1 : 0) + (flips.thirdTurn ? 2 : 0)};
    }
    /// The first leaves a tile as it is.
    static std::vector<HexagonTurn> allowedBy(const TileTurns& turns) {
        std::vector<HexagonTurn> allowed;
        for (int index = 0; index < 12; ++index) {
            const HexagonTurn turn{index >= 6, index % 6};
            const Flips flips = turn.flips();
            if (turns.rotate
                    ? !turn.mirrored || turns.flipHorizontally || turns.flipVertically
                    : turn.sixths % 3 == 0 && (turns.flipHorizontally || !flips.horizontal) &&
                          (turns.flipVertically || !flips.vertical))
                allowed.push_back(turn);
        }
        return allowed;
    }
    constexpr Flips flips() const {
        const int turn = floorMod(sixths, 6);
        const bool isHalf = turn >= 3;
        return {mirrored != isHalf, isHalf, turn % 3 == 1, turn % 3 == 2};
    }
    /// This one, and `next` after it.
    constexpr HexagonTurn then(HexagonTurn next) const {
        return {mirrored != next.mirrored, next.sixths + (next.mirrored ? -sixths : sixths)};
    }
    /// Where one of `Lattice::sides` goes.
    constexpr int sideAfter(int side, StaggerAxis axis) const {
        return floorMod((mirrored ? (axis == StaggerAxis::Y ? 5 : 4) - side : side) + sixths, 6);
    }
};

} // namespace tilewright
