#include "core/terrain/resolver.h"

#include "core/base/parallel.h"
#include "core/grid/shapes/cell_shift.h"
#include "core/terrain/chunk_resolver.h"
#include "core/terrain/neighbourhood.h"
#include "core/terrain/sets/places.h"
#include "core/terrain/wall_runs.h"

namespace tilewright {
namespace {

struct ChunkJob {
    ChunkPos pos;
    const CellSet::Bits* targets = nullptr;
    bool changed = false;
    ChunkResolver::Shapes shapes;
    CellGrid::Cells* edited = nullptr;
};

/// As `ChunkResolver::resolve`, whose rows do not serve where neighbours alternate.
bool resolveCellByCell(const Map& map, const CellGrid& cells, ChunkJob& job) {
    const CellGrid::Chunk* chunk = cells.chunk(job.pos);
    if (!chunk || (chunk->uniform && !chunk->cells.front().isTerrain()))
        return false;
    for (int index = 0; index < chunkArea; ++index)
        job.shapes[index / chunkSide][index % chunkSide] =
            static_cast<std::uint8_t>(chunk->cells[index].shape());
    const CellRect inner = chunk->uniform ? job.pos.cells().grown(-2) : CellRect();
    const Cell surrounded = cellByNeighbours(map, cells, job.pos.cells().grown(-2).topLeft());
    bool changed = false;
    CellSet::forEach(job.pos, *job.targets, [&](CellPos pos) {
        const Cell cell = chunk->cells[CellGrid::indexOf(pos)];
        if (!cell.isTerrain() || cell.isPinned())
            return;
        const Cell given = inner.contains(pos) ? surrounded : cellByNeighbours(map, cells, pos);
        job.shapes[withinChunk(pos.y)][withinChunk(pos.x)] =
            static_cast<std::uint8_t>(given.shape());
        changed = changed || given != cell;
    });
    return changed;
}

void resolveByNeighbours(const Map& map, CellGrid& cells, const CellSet& targets) {
    // A batch fits the processor's cache. Its results are stored once no thread reads the grid.
    constexpr std::size_t batchSize = 128;
    constexpr std::size_t worthThreads = 32;
    const ChunkResolver resolver(map);
    std::vector<ChunkJob> jobs(std::min(batchSize, targets.chunks().size()));
    for (auto next = targets.chunks().begin(); next != targets.chunks().end();) {
        std::size_t count = 0;
        for (; count < jobs.size() && next != targets.chunks().end(); ++count, ++next) {
            jobs[count].pos = next->first;
            jobs[count].targets = &next->second;
        }
        const std::span batch(jobs.data(), count);
        forEachInParallel(batch, worthThreads, [&](ChunkJob& job) {
            job.changed = map.gridShape.alternates()
                              ? resolveCellByCell(map, cells, job)
                              : resolver.resolve(cells, job.pos, *job.targets, job.shapes);
        });
        for (ChunkJob& job : batch)
            job.edited = job.changed ? &cells.editChunk(job.pos) : nullptr;
        forEachInParallel(batch, worthThreads, [](const ChunkJob& job) {
            if (job.changed)
                ChunkResolver::apply(job.shapes, *job.targets, *job.edited);
        });
        for (const ChunkJob& job : batch) {
            if (job.changed)
                cells.compactChunk(job.pos);
        }
    }
}

CellSet storedChunksOf(const Map& map, const CellGrid& cells) {
    CellSet stored;
    cells.forEachChunk([&](ChunkPos pos, const CellGrid::Chunk&) {
        stored.add(pos.cells().intersected(map.bounds()));
    });
    return stored;
}

} // namespace

CellSet reachOf(const Map& map, const CellSet& changed) {
    CellSet reach =
        map.gridShape.alternates() ? grownBy(changed, map.lattice(), placeSteps) : changed.grown();
    if (autotile::wrapsHorizontally(map.outside) || autotile::wrapsVertically(map.outside)) {
        std::vector<CellPos> beyond;
        for (const auto& [pos, bits] : reach.chunks()) {
            if (pos.cells().intersected(map.bounds()) == pos.cells())
                continue;
            CellSet::forEach(pos, bits, [&](CellPos cell) {
                if (!map.bounds().contains(cell))
                    beyond.push_back(cell);
            });
        }
        for (const CellPos cell : beyond)
            reach.add(wrapped(map, cell));
    }
    reach.intersect(map.bounds());
    return reach;
}

void resolveAround(const Map& map, CellGrid& cells, const CellSet& changed) {
    resolveByNeighbours(map, cells, reachOf(map, changed));
    if (map.wallRule != WallRule::Neighbours)
        resolveWallRuns(map, cells, wallReachOf(map, cells, changed));
}

void resolveWithin(const Map& map, CellGrid& cells, const CellSet& targets) {
    resolveByNeighbours(map, cells, targets);
    if (map.wallRule != WallRule::Neighbours)
        resolveWallRuns(map, cells, targets);
}

void resolveAll(const Map& map, CellGrid& cells) {
    resolveWithin(map, cells, storedChunksOf(map, cells));
}

void resolveAllLayers(Map& map) {
    for (Layer& layer : map.layers) {
        if (auto* content = layer.as<GridLayer>())
            resolveAll(map, content->cells);
    }
}

ShapeCensus countShapes(const Map& map) {
    ShapeCensus census;
    for (const Layer& layer : map.layers) {
        const auto* content = layer.as<GridLayer>();
        if (!content)
            continue;
        CellGrid resolved = content->cells;
        content->cells.forEachFilledCell([&](CellPos pos, Cell cell) {
            census.terrainCells += cell.isTerrain() ? 1 : 0;
            if (cell.isPinned())
                resolved.set(pos, cell.withPin(false));
        });
        resolveAll(map, resolved);
        resolved.forEachUnsharedChunk(content->cells,
                                      [&](ChunkPos, const auto* given, const auto* stored) {
                                          for (int index = 0; index < chunkArea; ++index) {
                                              if (CellGrid::cellsOf(given)[index] !=
                                                  CellGrid::cellsOf(stored)[index].withPin(false))
                                                  ++census.differing;
                                          }
                                      });
    }
    return census;
}

} // namespace tilewright
