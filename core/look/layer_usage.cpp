#include "core/look/layer_usage.h"

#include "core/model/rule_layers.h"

namespace tilewright {
namespace {

void noteCell(LayerUsage& usage, Cell cell) {
    if (cell.isTerrain()) {
        usage.terrains[static_cast<std::size_t>(cell.terrain())] = true;
        usage.pins = usage.pins || cell.isPinned();
    } else if (cell.isTile()) {
        usage.sheets[static_cast<std::size_t>(cell.tile().sheet)] = true;
        usage.flips = usage.flips || cell.flips().any();
    }
}

} // namespace

LayerUsage& LayerUsage::operator|=(const LayerUsage& other) {
    terrains |= other.terrains;
    sheets |= other.sheets;
    flips = flips || other.flips;
    pins = pins || other.pins;
    return *this;
}

void forEachValueOn(const Layer& layer, const std::function<void(Cell)>& visit) {
    // Remembers what it met lately, so that few cells cost a call.
    constexpr int slotBits = 10;
    std::array<Cell, 1 << slotBits> met{};
    const auto note = [&](Cell cell) {
        if (std::exchange(met[cell.bits() * 0x9e3779b1U >> (32 - slotBits)], cell) != cell &&
            (cell.isTile() || cell.isTerrain()))
            visit(cell);
    };
    layer.visit(
        [&](const GridLayer& content) {
            content.cells.forEachChunk([&](ChunkPos, const CellGrid::Chunk& chunk) {
                std::ranges::for_each(std::span(chunk.cells).first(chunk.uniform ? 1 : chunkArea),
                                      note);
            });
        },
        [&](const ObjectLayer& content) {
            std::ranges::for_each(content.objects, note, &MapObject::tile);
        },
        [](const ImageLayer&) {}, [](const GroupLayer&) {});
}

LayerUsage usageOf(const Layer& layer) {
    LayerUsage usage;
    forEachValueOn(layer, [&usage](Cell cell) { noteCell(usage, cell); });
    return usage;
}

LayerUsage usageOf(const QList<Layer>& layers) {
    LayerUsage usage;
    for (const Layer& layer : layers)
        usage |= usageOf(layer);
    return usage;
}

LayerUsage usageWithRules(const Layer& layer, const Tileset& tileset) {
    LayerUsage usage = usageOf(layer);
    const RuleSource* source = ruleSourceOf(&layer);
    if (const RuleSet* set = source ? tileset.ruleSet(source->set) : nullptr)
        forEachRule(*set, [&](const Rule& rule) {
            forEachPlacedTile(rule, [&](Cell tile) { noteCell(usage, tile); });
            usage.flips = usage.flips || rule.mirrorX || rule.mirrorY;
        });
    return usage;
}

LayerUsage usageWithRules(const Map& map) {
    LayerUsage usage;
    for (const Layer& layer : map.layers)
        usage |= usageWithRules(layer, map.tileset);
    return usage;
}

} // namespace tilewright
