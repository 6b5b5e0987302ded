#include "core/document/change_set.h"

#include <cstring>

namespace tilewright {
namespace {

CellRect differingPart(const CellGrid::Chunk* a, const CellGrid::Chunk* b) {
    const CellGrid::Cells& first = CellGrid::cellsOf(a);
    const CellGrid::Cells& second = CellGrid::cellsOf(b);
    if ((!a || a->uniform) && (!b || b->uniform))
        return first.front() == second.front() ? CellRect{} : ChunkPos{}.cells();
    CellRect part;
    for (int y = 0; y < chunkSide; ++y) {
        const Cell* one = &first[y * chunkSide];
        const Cell* other = &second[y * chunkSide];
        if (std::memcmp(one, other, chunkSide * sizeof(Cell)) == 0)
            continue;
        int left = 0;
        int right = chunkSide;
        while (one[left] == other[left])
            ++left;
        while (one[right - 1] == other[right - 1])
            --right;
        part = part.united({left, y, right - left, 1});
    }
    return part;
}

Layer withoutContents(Layer layer) {
    layer.visit([](GridLayer& grid) { grid.cells = {}; },
                [](ObjectLayer& content) { content.objects = {}; }, [](const ImageLayer&) {},
                [](const GroupLayer&) {});
    return layer;
}

Map settingsOf(Map map) {
    map.size = {};
    map.tileSize = {};
    map.tileset = {};
    map.layers = {};
    return map;
}

void compareContents(const Layer& before, const Layer& after, ChangeSet& changes) {
    if (before.content.index() != after.content.index())
        return;
    after.visit(
        [&](const GridLayer& grid) {
            grid.cells.forEachUnsharedChunk(
                before.as<GridLayer>()->cells,
                [&](ChunkPos pos, const auto* now, const auto* then) {
                    if (const CellRect part = differingPart(now, then); !part.isEmpty())
                        changes.cells.append({after.id, part.translated(pos.origin())});
                });
        },
        [&](const ObjectLayer& content) {
            if (content.objects != before.as<ObjectLayer>()->objects)
                changes.objects.append(after.id);
        },
        [](const ImageLayer&) {}, [](const GroupLayer&) {});
}

} // namespace

ChangeSet changesBetween(const Map& before, const Map& after) {
    ChangeSet changes;
    changes.geometry = before.size != after.size || before.tileSize != after.tileSize;
    changes.tileset = before.tileset != after.tileset;
    changes.settings = settingsOf(before) != settingsOf(after);
    changes.layers = before.layers.size() != after.layers.size();
    for (int index = 0; index < after.layers.size(); ++index) {
        const Layer& layer = after.layers[index];
        const bool inPlace = index < before.layers.size() && before.layers[index].id == layer.id;
        const Layer* former = inPlace ? &before.layers[index] : before.layer(layer.id);
        changes.layers =
            changes.layers || !inPlace || withoutContents(*former) != withoutContents(layer);
        if (former)
            compareContents(*former, layer, changes);
    }
    return changes;
}

} // namespace tilewright
