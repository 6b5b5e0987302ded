#include "core/model/resolver.h"

#include "core/model/chunk_resolver.h"
#include "core/model/neighbourhood.h"
#include "core/model/wall_runs.h"

#include <QtConcurrentMap>

namespace tilewright {
namespace {

struct ChunkJob {
    ChunkPos pos;
    const CellSet::Bits* targets = nullptr;
    std::shared_ptr<CellGrid::Chunk> resolved;
};

void resolveByNeighbours(const Map& map, CellGrid& cells, const CellSet& targets) {
    // Batches bound the memory held by chunks that are built but not yet stored.
    constexpr std::size_t batchSize = 1024;
    constexpr std::size_t worthThreads = 32;
    const ChunkResolver resolver(map);
    std::vector<ChunkJob> batch;
    const auto run = [&](ChunkJob& job) {
        job.resolved = resolver.resolve(cells, job.pos, *job.targets);
    };
    const auto finishBatch = [&] {
        if (batch.size() < worthThreads)
            std::ranges::for_each(batch, run);
        else
            QtConcurrent::blockingMap(batch, run);
        for (ChunkJob& job : batch) {
            if (job.resolved)
                cells.adoptChunk(job.pos, std::move(job.resolved));
        }
        batch.clear();
    };
    for (const auto& [pos, bits] : targets.chunks()) {
        batch.push_back({pos, &bits, nullptr});
        if (batch.size() == batchSize)
            finishBatch();
    }
    finishBatch();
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
    CellSet reach = changed.grown();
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
        CellGrid ruled = content->cells;
        content->cells.forEachFilledCell([&](CellPos pos, Cell cell) {
            census.terrainCells += cell.isTerrain() ? 1 : 0;
            if (cell.isPinned())
                ruled.set(pos, cell.withPin(false));
        });
        resolveAll(map, ruled);
        ruled.forEachUnsharedChunk(content->cells,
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
