#include "core/learn/example.h"

#include "core/learn/things.h"
#include "core/look/rules/rule_engine.h"

namespace tilewright {
namespace {

struct LayerCensus {
    int terrains = 0;
    int tiles = 0;
};

LayerCensus censusOf(const Map& map, const Layer& layer, const CellSet& patch) {
    LayerCensus census;
    const auto* grid = layer.as<GridLayer>();
    if (!grid || grid->rules || !map.styleOf(layer).visible)
        return census;
    patch.forEach([&](CellPos pos) {
        census.terrains += grid->cells.at(pos).isTerrain() ? 1 : 0;
        census.tiles += grid->cells.at(pos).isTile() ? 1 : 0;
    });
    return census;
}

/// As the crown of a tree does that is drawn in front of characters.
bool goesOnOnOtherLayers(const Map& map, const Example& example) {
    const CellGrid all = Example{{}, noLayer, example.watched}.tilesIn(map, example.patch.bounds());
    const CellGrid& own = *map.grid(example.decorated);
    bool found = false;
    example.patch.forEach([&](CellPos pos) {
        for (const CellPos way : {CellPos{0, -1}, {0, 1}})
            found |= own.at(pos).isTile() && own.at(pos + way).isEmpty() &&
                     learn::followsInSheet(own.at(pos), all.at(pos + way), way);
    });
    return found;
}

} // namespace

Example Example::guess(const Map& map, const CellSet& patch, LayerId current) {
    Example example{patch};
    if (patch.count() > mostCells)
        return example;
    std::tuple<bool, bool, int> bestDecorated;
    for (const Layer& layer : map.layers) {
        const int tiles = censusOf(map, layer, patch).tiles;
        // A layer of tiles from wall to wall is more likely ground than decoration.
        const std::tuple score(layer.id == current && &layer != &map.layers.first(),
                               tiles < patch.count(), tiles);
        if (tiles > 0 && score >= bestDecorated) {
            bestDecorated = score;
            example.decorated = layer.id;
        }
    }
    std::pair<int, int> bestWatched;
    for (const Layer& layer : map.layers) {
        const LayerCensus census = censusOf(map, layer, patch);
        if (const std::pair score(census.terrains, census.tiles);
            layer.id != example.decorated && score > bestWatched) {
            bestWatched = score;
            example.watched = layer.id;
        }
    }
    if (example.decorated != noLayer && goesOnOnOtherLayers(map, example))
        example.decorated = noLayer;
    return example;
}

QList<LayerId> Example::decoratedLayers(const Map& map) const {
    if (decorated != noLayer)
        return map.grid(decorated) && decorated != watched ? QList{decorated} : QList<LayerId>();
    QList<LayerId> layers;
    for (const Layer& layer : map.layers.mid(map.layerIndex(watched) + 1)) {
        const auto* grid = layer.as<GridLayer>();
        if (grid && !grid->rules && grid->role == GridRole::Tiles && map.styleOf(layer).visible)
            layers.append(layer.id);
    }
    return layers;
}

CellGrid Example::tilesIn(const Map& map, CellRect area) const {
    CellGrid tiles;
    area = area.intersected(map.bounds());
    for (const LayerId layer : decoratedLayers(map)) {
        for (const RuleTile& placed : RuleEngine(map, layer).tilesIn(area))
            tiles.set(placed.pos, placed.tile);
        CellSet(area).forEach([&](CellPos pos) {
            if (const Cell own = map.grid(layer)->at(pos); own.isTile())
                tiles.set(pos, own);
        });
    }
    return tiles;
}

} // namespace tilewright
