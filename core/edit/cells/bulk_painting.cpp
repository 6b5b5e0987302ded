#include "core/edit/cells/bulk_painting.h"

#include "core/edit/cells/painting.h"
#include "core/edit/cells/set_painting.h"
#include "core/terrain/resolver.h"

#include <ranges>

namespace tilewright {
namespace {

/// Calls `paint(const CellSet&)` with one horizontal band of `area` after another.
template <typename Paint>
Result<void> paintInBands(const CellSet& area, TaskPart task, Paint paint) {
    constexpr std::size_t bandChunks = 512;
    CellSet band;
    qint64 done = 0;
    for (const auto& [pos, bits] : area.chunks()) {
        band.add(pos, bits);
        if (++done == std::ssize(area.chunks()) || band.chunks().size() == bandChunks) {
            paint(std::exchange(band, {}));
            TW_TRY(task.advance(done, std::ssize(area.chunks())));
        }
    }
    return {};
}

void replaceOnLayer(Map& map, LayerId layer, const CellSet& area, TerrainId terrain,
                    Cell replacement) {
    CellGrid& grid = *map.editGrid(layer);
    std::optional<CellSet> changed = replaceSetColor(map, grid, area, terrain, replacement);
    if (!changed) {
        const CellSet found = cellsPaintedWith(map.tileset, grid, area, Cell::ofTerrain(terrain));
        changed = putCells(map, grid, found, replacement);
    }
    resolveAround(map, grid, *changed);
}

void paintBand(Map& map, LayerId layer, CellSet rest, std::span<const PatternLevel> levels,
               std::optional<Cell> ground) {
    std::vector<CellSet> parts;
    for (const PatternLevel& level : std::views::reverse(levels)) {
        parts.emplace_back(rest).intersect(level.cells);
        rest.subtract(parts.back());
    }
    // Lowest first, because in a transition set the last colour painted takes the corners.
    if (ground) {
        paintCells(map, layer, std::move(rest), *ground);
    } else {
        for (const PatternLevel& level : levels)
            replaceOnLayer(map, layer, rest, level.terrain, {});
    }
    for (const PatternLevel& level : levels) {
        paintCells(map, layer, std::move(parts.back()), Cell::ofTerrain(level.terrain));
        parts.pop_back();
    }
}

Result<LayerId> layerAbove(Map& map, LayerId below, TerrainId terrain) {
    const int index = map.layerIndex(below) + 1;
    Layer layer{.id = map.unusedLayerId(), .parent = map.layer(below)->parent};
    if (const Terrain* known = map.tileset.terrain(terrain))
        layer.name = known->name;
    if (index < map.layers.size()) {
        const Layer& next = map.layers.at(index);
        if (next.as<GridLayer>() && !next.locked && next.name == layer.name &&
            next.parent == layer.parent)
            return next.id;
    }
    TW_TRY(limits::checkLayerCount(map.layers.size() + 1));
    layer.offset = map.layer(below)->offset;
    layer.parallax = map.layer(below)->parallax;
    map.layers.insert(index, layer);
    return layer.id;
}

} // namespace

Result<void> replaceTerrain(Map& map, const QList<LayerId>& layers, const CellSet& area,
                            TerrainId terrain, Cell replacement, TaskPart task) {
    if (replacement.holds(terrain))
        return {};
    return paintInBands(area, task, [&](const CellSet& band) {
        for (const LayerId layer : layers) {
            if (map.grid(layer))
                replaceOnLayer(map, layer, band, terrain, replacement);
        }
    });
}

Result<void> paintPattern(Map& map, LayerId layer, const GeneratedPattern& pattern, TaskPart task) {
    if (!map.grid(layer))
        return {};
    if (!pattern.layerEach) {
        return paintInBands(pattern.area, task, [&](const CellSet& band) {
            paintBand(map, layer, band, pattern.levels, pattern.ground);
        });
    }
    QList<LayerId> layers{layer};
    for (const PatternLevel& level : pattern.levels) {
        TW_ASSIGN(const LayerId above, layerAbove(map, layers.last(), level.terrain));
        layers.append(above);
    }
    return paintInBands(pattern.area, task, [&](const CellSet& band) {
        paintBand(map, layer, band, {}, pattern.ground);
        for (int index = 0; index < std::ssize(pattern.levels); ++index)
            paintBand(map, layers[index + 1], band, {&pattern.levels[index], 1}, std::nullopt);
    });
}

} // namespace tilewright
