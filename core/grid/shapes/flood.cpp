#include "core/grid/shapes/flood.h"

#include <memory>

namespace tilewright {
namespace {

/// The whole runs of `open` that hold a bit of `seeds`.
std::uint64_t runsHolding(std::uint64_t seeds, std::uint64_t open) {
    std::uint64_t left = seeds & open;
    std::uint64_t right = left;
    std::uint64_t openLeft = open;
    std::uint64_t openRight = open;
    for (int shift = 1; shift < chunkSide; shift *= 2) {
        left |= openLeft & left >> shift;
        right |= openRight & right << shift;
        openLeft &= openLeft >> shift;
        openRight &= openRight << shift;
    }
    return left | right;
}

/// Takes out of `open`, and returns, what `seeds` reach without leaving the chunk.
CellSet::Bits floodChunk(CellSet::Bits seeds, CellSet::Bits& open) {
    CellSet::Bits reached{};
    std::uint64_t waitingRows = 0;
    for (int y = 0; y < chunkSide; ++y)
        waitingRows |= std::uint64_t{(seeds[y] & open[y]) != 0} << y;
    while (waitingRows != 0) {
        const int y = std::countr_zero(waitingRows);
        waitingRows &= waitingRows - 1;
        const std::uint64_t runs = runsHolding(seeds[y], open[y]);
        reached[y] |= runs;
        open[y] &= ~runs;
        for (const int next : {y - 1, y + 1}) {
            if (next >= 0 && next < chunkSide && (runs & open[next]) != 0) {
                seeds[next] |= runs;
                waitingRows |= std::uint64_t{1} << next;
            }
        }
    }
    return reached;
}

void seedNeighbours(std::map<ChunkPos, CellSet::Bits>& seeds, ChunkPos pos,
                    const CellSet::Bits& reached) {
    if (reached.front() != 0)
        seeds[{pos.x, pos.y - 1}].back() |= reached.front();
    if (reached.back() != 0)
        seeds[{pos.x, pos.y + 1}].front() |= reached.back();
    std::uint64_t columns = 0;
    for (const std::uint64_t row : reached)
        columns |= row;
    for (const int side : {-1, 1}) {
        const auto across = [side](std::uint64_t row) { return side < 0 ? row << 63 : row >> 63; };
        if (across(columns) == 0)
            continue;
        CellSet::Bits& beside = seeds[{pos.x + side, pos.y}];
        for (int y = 0; y < chunkSide; ++y)
            beside[y] |= across(reached[y]);
    }
}

/// `floodChunk` and `seedNeighbours` where rows or columns alternate.
CellSet::Bits floodCellByCell(const Lattice& lattice, ChunkPos pos, const CellSet::Bits& starts,
                              CellSet::Bits& open, std::map<ChunkPos, CellSet::Bits>& seeds) {
    CellSet::Bits reached{};
    std::vector<CellPos> waiting;
    const auto enter = [&](CellPos cell) {
        const std::uint64_t bit = std::uint64_t{1} << withinChunk(cell.x);
        const int y = withinChunk(cell.y);
        if (ChunkPos::of(cell) != pos) {
            seeds[ChunkPos::of(cell)][y] |= bit;
        } else if ((open[y] & bit) != 0) {
            open[y] &= ~bit;
            reached[y] |= bit;
            waiting.push_back(cell);
        }
    };
    if (CellSet::isFull(open)) {
        reached = std::exchange(open, {});
        CellSet rim(pos.cells());
        rim.subtract(CellSet(pos.cells().grown(-1)));
        rim.forEach([&](CellPos cell) { waiting.push_back(cell); });
    }
    CellSet::forEach(pos, starts, enter);
    while (!waiting.empty()) {
        const CellPos cell = waiting.back();
        waiting.pop_back();
        for (const CellPos side : lattice.sides())
            enter(lattice.moved(cell, side));
    }
    return reached;
}

} // namespace

CellSet floodFrom(CellPos seed, const OpenCells& openIn, const GridShape& grid) {
    CellSet flooded;
    std::map<ChunkPos, CellSet::Bits> seeds = CellSet(seed).chunks();
    // Null once a chunk has nothing left to enter, so that open country takes little memory.
    std::map<ChunkPos, std::unique_ptr<CellSet::Bits>> stillOpen;
    while (!seeds.empty()) {
        const auto next = seeds.extract(seeds.begin());
        const auto [entry, isNew] = stillOpen.try_emplace(next.key());
        std::unique_ptr<CellSet::Bits>& open = entry->second;
        if (isNew)
            open = std::make_unique<CellSet::Bits>(openIn(next.key()));
        if (!open)
            continue;
        const CellSet::Bits reached =
            grid.alternates()
                ? floodCellByCell(Lattice({}, grid), next.key(), next.mapped(), *open, seeds)
                : floodChunk(next.mapped(), *open);
        if (*open == CellSet::Bits{})
            open.reset();
        flooded.add(next.key(), reached);
        if (!grid.alternates())
            seedNeighbours(seeds, next.key(), reached);
    }
    return flooded;
}

} // namespace tilewright
