#pragma once

#include "half_tiles.h"

#include <span>
#include <vector>

namespace tilewright::autotile {

/// What lies beyond the edge of a grid. An axis that does not wrap is joined.
enum class Outside { Joined, Open, Wrap, WrapHorizontally, WrapVertically };

constexpr bool wrapsHorizontally(Outside outside) {
    return outside == Outside::Wrap || outside == Outside::WrapHorizontally;
}

constexpr bool wrapsVertically(Outside outside) {
    return outside == Outside::Wrap || outside == Outside::WrapVertically;
}

/// Stands where there is no terrain. Shape 0 is a real shape.
inline constexpr int noTerrain = -1;

struct Rules {
    Family family = Family::Blob;
    Outside outside = Outside::Joined;
    bool loneTile = false;
};

/// Cells row by row, non-zero where there is terrain. The functions below throw
/// `std::invalid_argument` unless there are exactly `width * height` of them.
struct Occupancy {
    std::span<const std::uint8_t> cells;
    int width = 0;
    int height = 0;
};

/// Each cell's mask, or `noTerrain`.
std::vector<int> resolveMasks(Occupancy grid, Outside outside = Outside::Joined);

/// Each cell's shape, or `noTerrain`. For `Family::Corner` the shapes belong to the points where
/// four cells meet, so the result is one wider and one higher than the grid.
std::vector<int> resolve(Occupancy grid, Rules rules = {});

/// Half tile numbers of a 2x3 sheet, or `noTerrain`, in a grid twice as wide and high.
std::vector<int> resolveHalfTiles(Occupancy grid, Outside outside = Outside::Joined,
                                  bool loneTile = false);

struct ShapeChange {
    int x = 0;
    int y = 0;
    int shape = noTerrain;

    bool operator==(const ShapeChange&) const = default;
};

/// A grid of one terrain whose shapes stay right as cells change.
class ShapeGrid {
public:
    explicit ShapeGrid(Occupancy grid, Rules rules = {});

    /// Changes one cell and returns the shapes that changed, at most nine.
    /// Throws `std::out_of_range` for a cell outside the grid.
    std::vector<ShapeChange> set(int x, int y, bool terrain);

    /// The same as `resolve` would give.
    const std::vector<int>& shapes() const { return m_shapes; }

private:
    std::vector<std::uint8_t> m_cells;
    int m_width;
    int m_height;
    Rules m_rules;
    std::vector<int> m_shapes;
};

} // namespace tilewright::autotile
