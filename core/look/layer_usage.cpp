#include "core/look/layer_usage.h"

#include "core/look/tile_number.h"

namespace tilewright {
namespace {

void noteCell(LayerUsage& usage, Cell cell) {
    if (cell.isTerrain()) {
        usage.terrains[static_cast<std::size_t>(cell.terrain())] = true;
        usage.pins = usage.pins || cell.isPinned();
    } else if (cell.isTile()) {
        usage.sheets[static_cast<std::size_t>(cell.tile().sheet)] = true;
        usage.flips[flipBitsOf(cell.flips()) >> flipShift] = true;
    }
}

} // namespace

LayerUsage& LayerUsage::operator|=(const LayerUsage& other) {
    terrains |= other.terrains;
    sheets |= other.sheets;
    flips |= other.flips;
    pins = pins || other.pins;
    return *this;
}

LayerUsage usageOf(const Layer& layer) {
    LayerUsage usage;
    if (const auto* grid = layer.as<GridLayer>()) {
        grid->cells.forEachChunk([&](ChunkPos, const CellGrid::Chunk& chunk) {
            Cell previous;
            for (const Cell cell : std::span(chunk.cells).first(chunk.uniform ? 1 : chunkArea)) {
                if (cell != previous)
                    noteCell(usage, cell);
                previous = cell;
            }
        });
    } else if (const auto* content = layer.as<ObjectLayer>()) {
        for (const MapObject& object : content->objects)
            noteCell(usage, object.tile);
    }
    return usage;
}

LayerUsage usageOf(const QList<Layer>& layers) {
    LayerUsage usage;
    for (const Layer& layer : layers)
        usage |= usageOf(layer);
    return usage;
}

} // namespace tilewright
