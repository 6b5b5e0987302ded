#pragma once

#include "core/edit/cells/painting.h"
#include "core/edit/rules/rule_edits.h"
#include "core/edit/rules/rule_layer_edits.h"
#include "core/edit/tileset/swatches.h"
#include "tests/support/sheet_samples.h"

namespace tilewright {

/// A map of 8 px cells with three terrains without art, the first two in the group "rock", a sheet
/// of 4x4 tiles, and a rule layer that watches the painted one by a set with one empty group.
struct RuleSample {
    static constexpr RuleSetId set{1};
    static constexpr RuleGroupId group{1};
    static constexpr TerrainId wall{0};
    static constexpr TerrainId ore{1};
    static constexpr TerrainId water{2};

    explicit RuleSample(CellSize size) : map(Map::blank(size, {8, 8})), painted(map.layers[0].id) {
        for (const QString name : {"wall", "ore", "water"}) {
            Terrain terrain = newSwatch(map, name);
            terrain.group = name == u"water" ? "" : "rock";
            map.tileset.addTerrain(terrain).value();
        }
        map.tileset
            .addSheet({.image = embeddedPng(numberedImage({32, 32})),
                       .grid = {{8, 8}},
                       .tileCount = {4, 4}})
            .value();
        map.tileset.ruleSets = {{set, "Decor", {{group, "All"}}}};
        ruled = addRuleLayer(map, "Decor", set, painted).value();
    }

    static Cell tile(int number) { return Cell::ofTile({{}, {number % 4, number / 4}}); }
    /// Places a tile on each cell of a terrain.
    static Rule ruleOn(TerrainId terrain, int number) {
        return {.probes = {{{}, {terrain}}}, .choices = {{{{tile(number)}}}}};
    }

    RuleId add(const Rule& rule) { return addRule(map.tileset, group, rule).value(); }
    void paint(CellRect cells, TerrainId terrain) {
        paintCells(map, painted, CellSet(cells), Cell::ofTerrain(terrain));
    }
    GridLayer& ruleLayer() { return *map.editLayer(ruled)->as<GridLayer>(); }

    Map map;
    LayerId painted;
    LayerId ruled = noLayer;
};

} // namespace tilewright
