#include "shape_grid.h"

#include <algorithm>
#include <stdexcept>

namespace tilewright::autotile {
namespace {

std::size_t indexOf(int x, int y, int width) {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
}

void requireWholeGrid(Occupancy grid) {
    if (grid.width < 0 || grid.height < 0 ||
        grid.cells.size() != indexOf(0, grid.height, grid.width))
        throw std::invalid_argument("An occupancy grid needs width * height cells");
}

/// Brings a coordinate at most one cell outside the grid back into it.
int inside(int value, int length, bool wraps) {
    return wraps ? (value + length) % length : std::clamp(value, 0, length - 1);
}

/// A joined outside is terrain to a cell. On the dual grid it continues the nearest cell instead,
/// or terrain would show all round the edge.
bool holdsTerrain(Occupancy grid, int x, int y, Outside outside, bool dualGrid) {
    const bool beyond = (!wrapsHorizontally(outside) && (x < 0 || x >= grid.width)) ||
                        (!wrapsVertically(outside) && (y < 0 || y >= grid.height));
    if (beyond && (outside == Outside::Open || !dualGrid))
        return outside != Outside::Open;
    return !grid.cells.empty() &&
           grid.cells[indexOf(inside(x, grid.width, wrapsHorizontally(outside)),
                              inside(y, grid.height, wrapsVertically(outside)), grid.width)] != 0;
}

int maskAt(Occupancy grid, int x, int y, Outside outside) {
    if (grid.cells[indexOf(x, y, grid.width)] == 0)
        return noTerrain;
    int mask = 0;
    for (const Neighbour& neighbour : neighbours) {
        if (holdsTerrain(grid, x + neighbour.dx, y + neighbour.dy, outside, false))
            mask |= neighbour.bit;
    }
    return mask;
}

int cornerMaskAt(Occupancy grid, int x, int y, Outside outside) {
    int mask = 0;
    for (const Quarter& quarter : quarters) {
        if (holdsTerrain(grid, x - 1 + quarter.column, y - 1 + quarter.row, outside, true))
            mask |= quarter.diagonal;
    }
    return mask == 0 ? noTerrain : mask;
}

int extraPoints(Rules rules) {
    return rules.family == Family::Corner ? 1 : 0;
}

int shapeAt(Occupancy grid, int x, int y, Rules rules) {
    const int mask = rules.family == Family::Corner ? cornerMaskAt(grid, x, y, rules.outside)
                                                    : maskAt(grid, x, y, rules.outside);
    return mask == noTerrain ? noTerrain
                             : shapeOf(rules.family, static_cast<Mask>(mask), rules.loneTile);
}

template <typename ValueAt>
std::vector<int> collect(int width, int height, ValueAt valueAt) {
    std::vector<int> values;
    values.reserve(indexOf(0, height, width));
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            values.push_back(valueAt(x, y));
    }
    return values;
}

} // namespace

std::vector<int> resolveMasks(Occupancy grid, Outside outside) {
    requireWholeGrid(grid);
    return collect(grid.width, grid.height,
                   [&](int x, int y) { return maskAt(grid, x, y, outside); });
}

std::vector<int> resolve(Occupancy grid, Rules rules) {
    requireWholeGrid(grid);
    return collect(grid.width + extraPoints(rules), grid.height + extraPoints(rules),
                   [&](int x, int y) { return shapeAt(grid, x, y, rules); });
}

std::vector<int> resolveHalfTiles(Occupancy grid, Outside outside, bool loneTile) {
    const std::vector<int> shapes = resolve(grid, {Family::Blob, outside, loneTile});
    return collect(2 * grid.width, 2 * grid.height, [&](int x, int y) {
        const int shape = shapes[indexOf(x / 2, y / 2, grid.width)];
        return shape == noTerrain
                   ? noTerrain
                   : floorHalfTileNumber(floorHalfTiles(shape)[indexOf(x % 2, y % 2, 2)]);
    });
}

ShapeGrid::ShapeGrid(Occupancy grid, Rules rules)
    : m_cells(grid.cells.begin(), grid.cells.end()),
      m_width(grid.width),
      m_height(grid.height),
      m_rules(rules),
      m_shapes(resolve(grid, rules)) {}

std::vector<ShapeChange> ShapeGrid::set(int x, int y, bool terrain) {
    if (x < 0 || y < 0 || x >= m_width || y >= m_height)
        throw std::out_of_range("The cell is outside the grid");
    m_cells[indexOf(x, y, m_width)] = terrain ? 1 : 0;

    const int extra = extraPoints(m_rules);
    std::vector<ShapeChange> changes;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            const int left = inside(x + dx, m_width, wrapsHorizontally(m_rules.outside));
            const int top = inside(y + dy, m_height, wrapsVertically(m_rules.outside));
            for (int row = top; row <= top + extra; ++row) {
                for (int column = left; column <= left + extra; ++column) {
                    const int shape = shapeAt({m_cells, m_width, m_height}, column, row, m_rules);
                    int& stored = m_shapes[indexOf(column, row, m_width + extra)];
                    if (stored != shape)
                        changes.push_back({column, row, shape});
                    stored = shape;
                }
            }
        }
    }
    return changes;
}

} // namespace tilewright::autotile
