#include "core/formats/ldtk/exporting/auto_layers.h"

#include "core/base/tr.h"
#include "core/flatten/rules_as_tiles.h"
#include "core/formats/ldtk/writing/rule_json.h"
#include "core/look/layer_usage.h"
#include "core/model/rule_layers.h"

#include <QJsonArray>

#include <set>

namespace tilewright::ldtk {
namespace {

tl::unexpected<Error> misfit(const QString& reason) {
    return fail(ErrorCode::Unsupported, reason);
}

WatchedValues withNeedsOf(WatchedValues needs, const RuleSet& set, const Tileset& tileset) {
    forEachRule(set, [&](const Rule& rule) {
        for (const Probe& probe : rule.probes) {
            if (!probe.wanted.group.isEmpty() && !needs.groups.contains(probe.wanted.group))
                needs.groups.append(probe.wanted.group);
        }
    });
    const auto named = terrainsNamedBy(set);
    for (const Terrain& terrain : tileset.terrains) {
        const auto index = static_cast<std::size_t>(terrain.id);
        if (!terrain.isSetColor && valueOfTerrain(terrain.id) <= highestValue &&
            (named[index] || needs.groups.contains(terrain.group)))
            needs.terrains.set(index);
    }
    return needs;
}

/// In LDtk no rule is tried beneath an opaque tile that lies still.
void stopAtOpaqueTiles(Rule& rule, const TileAtlas& pictures) {
    const bool liesStill = rule.offset.isNull() && rule.leastJitter.isNull() &&
                           rule.mostJitter.isNull() && rule.opacity >= 1;
    for (RuleChoice& choice : rule.choices) {
        choice.stops = liesStill && std::ranges::any_of(choice.rows, [&](const QList<Cell>& row) {
                           return std::ranges::any_of(row, [&](Cell cell) {
                               return cell.isTile() && pictures.coversCell(cell.tile());
                           });
                       });
    }
}

/// Where the layer has a cell of its own, or its mask has.
CellGrid killersOf(const Map& map, const Layer& layer, Cell blank) {
    CellGrid killers;
    if (const CellGrid* mask = map.grid(ruleSourceOf(&layer)->mask))
        mask->forEachFilledCell([&](CellPos pos, Cell) { killers.set(pos, blank); });
    layer.as<GridLayer>()->cells.forEachFilledCell(
        [&](CellPos pos, Cell cell) { killers.set(pos, cell.isTile() ? cell : blank); });
    return killers;
}

Map asLdtkRunsIt(const Map& map, const Layer& layer, const TileAtlas& pictures) {
    RuleSource source = *ruleSourceOf(&layer);
    RuleSet set = *map.tileset.ruleSet(source.set);
    set.dialect = RuleDialect::Ldtk15;
    forEachRule(set, [&](Rule& rule) { stopAtOpaqueTiles(rule, pictures); });
    CellGrid values = *map.grid(source.watched);
    map.grid(source.watched)->forEachFilledCell([&](CellPos pos, Cell cell) {
        if (!cell.isTerrain() || valueOfTerrain(cell.terrain()) > highestValue)
            values.set(pos, {});
    });
    const QSize count = cellCountOf(map.pixelSize(), {}, map.tileSize.width());
    source.margin = {map.size.width - count.width(), map.size.height - count.height()};
    source.mask = map.unusedLayerId();
    Map result = map;
    result.outside = Outside::Open;
    result.surroundings = nullptr;
    result.worldOffset = result.chanceOrigin = {};
    result.tileset.ruleSets = {set};
    result.layers = {
        {.id = source.watched, .content = GridLayer{values}},
        {.id = source.mask, .content = GridLayer{killersOf(map, layer, Cell::ofTile({}))}},
        {.id = layer.id, .content = GridLayer{.rules = source}}};
    return result;
}

/// LDtk may leave out a tile that an opaque one hides.
bool showSameTiles(const Map& ours, const Map& theirs, LayerId layer, const TileAtlas& pictures) {
    const RuleEngine own(ours, layer);
    const RuleEngine other(theirs, layer);
    for (int top = 0; top < ours.size.height; top += chunkSide) {
        const CellRect band = ours.bounds().intersected({0, top, ours.size.width, chunkSide});
        const std::vector<RuleTile> kept = other.tilesIn(band);
        std::set<std::pair<int, int>> mustBeHidden;
        auto next = kept.begin();
        for (const RuleTile& placed : own.tilesIn(band)) {
            if (next != kept.end() && *next == placed) {
                ++next;
                if (placed.offset.isNull() && placed.opacity >= 1 &&
                    pictures.coversCell(placed.tile.tile()))
                    mustBeHidden.erase({placed.pos.x, placed.pos.y});
            } else if (placed.offset.isNull()) {
                mustBeHidden.insert({placed.pos.x, placed.pos.y});
            } else {
                return false;
            }
        }
        if (next != kept.end() || !mustBeHidden.empty())
            return false;
    }
    return true;
}

/// The error is the reason why it does not fit, as a part of a sentence.
Result<AutoLayer> autoLayerOf(const Map& map, const Layer& layer, const RuleSet& set,
                              const WatchedValues& needs, const TileAtlas& pictures) {
    const Layer* watched = map.layer(ruleSourceOf(&layer)->watched);
    if (!watched || !watched->as<GridLayer>() || ruleSourceOf(watched) ||
        layer.as<GridLayer>()->span != 1 ||
        (needs.terrains.none() && usageOf(*watched).terrains.none()))
        return misfit(Tr::tr("its rules do not watch a layer of terrains on the same grid"));
    if (usageOf(layer).terrains.any())
        return misfit(Tr::tr("it has both terrains and plain tiles"));
    TW_ASSIGN(const std::optional<SheetId> id, sheetOfRules(set));
    const TileSheet* sheet = id ? map.tileset.sheet(*id) : nullptr;
    if (!sheet || pictures.sheetImage(sheet->id).isNull())
        return misfit(Tr::tr("its rules place no tiles of a sheet that is one image"));
    ExportAtlas atlas = layOutSheet(*sheet, pictures);
    if (atlas.tileSize != map.tileSize || !sheet->drawOffset.isNull() || atlas.tiles.isEmpty())
        return misfit(Tr::tr("the tiles of “%1” are scaled or shifted").arg(sheet->name));
    const RuleNaming naming{[&](const Wanted& wanted) { return needs.valueOf(wanted); },
                            {{}, {1, 1}}};
    for (const RuleGroup& group : set.groups)
        TW_TRY(rulesJson(group, naming));
    const Map asInLdtk = asLdtkRunsIt(map, layer, pictures);
    if (!showSameTiles(map, asInLdtk, layer.id, pictures))
        return misfit(Tr::tr("its rules would give other tiles there"));
    addCollision(atlas, map.tileset, pictures);
    return AutoLayer{layer.id, asInLdtk, atlas, watched->id, ruleSourceOf(&layer)->switched};
}

} // namespace

int WatchedValues::valueOf(const Wanted& wanted) const {
    if (wanted.terrain)
        return terrains[static_cast<std::size_t>(*wanted.terrain)] ? valueOfTerrain(*wanted.terrain)
                                                                   : 0;
    const auto uid = static_cast<int>(groups.indexOf(wanted.group) + 1);
    return uid > 0 && uid < highestValue ? patternValueOfGroup(uid) : 0;
}

const RuleSource& AutoLayer::source() const {
    return *ruleSourceOf(asInLdtk.layer(layer));
}

Result<RulePlan> planRules(const Map& map, Task& task) {
    RulePlan plan{map};
    if (std::ranges::none_of(map.layers, [](const Layer& layer) { return ruleSourceOf(&layer); }))
        return plan;
    const auto pictures = TileAtlas::build(map);
    QList<LayerId> misfits;
    for (const Layer& layer : map.layers) {
        const RuleSource* source = ruleSourceOf(&layer);
        if (!source)
            continue;
        TW_TRY(task.advance(0));
        const RuleSet* known = map.tileset.ruleSet(source->set);
        const RuleSet set = known ? *known : RuleSet();
        const auto earlier = plan.watched.find(source->watched);
        const WatchedValues needs = withNeedsOf(
            earlier == plan.watched.end() ? WatchedValues() : earlier->second, set, map.tileset);
        if (const Result<AutoLayer> fitted = autoLayerOf(map, layer, set, needs, *pictures)) {
            plan.autoLayers[layer.id] = *fitted;
            plan.watched[source->watched] = needs;
        } else {
            misfits.append(layer.id);
            task.warn(Tr::tr("The layer “%1” is exported as tiles without its rules: %2.")
                          .arg(layer.name, fitted.error().message));
        }
    }
    TW_ASSIGN(plan.map, withRulesAsTiles(map, misfits, *pictures, task));
    Tileset withBlank = plan.map.tileset;
    TW_ASSIGN(const SheetId blank,
              withBlank.addSheet({.name = "Blank",
                                  .image = embeddedImage(blankImage(map.tileSize)),
                                  .grid = {map.tileSize}}));
    for (const auto& entry : plan.autoLayers) {
        Layer& layer = *plan.map.editLayer(entry.first);
        layer.content = GridLayer{killersOf(map, *map.layer(entry.first), Cell::ofTile({blank}))};
        if (usageOf(layer).holds(blank))
            plan.map.tileset = withBlank;
    }
    return plan;
}

} // namespace tilewright::ldtk
