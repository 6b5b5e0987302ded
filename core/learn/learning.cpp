#include "core/learn/learning.h"

#include "core/base/tr.h"
#include "core/edit/layers/layer_access.h"
#include "core/edit/layers/layer_list.h"
#include "core/edit/rules/rule_edits.h"
#include "core/edit/rules/rule_layer_edits.h"
#include "core/learn/starts.h"
#include "core/learn/symmetry.h"
#include "core/look/rules/rule_engine.h"

namespace tilewright {
namespace {

using namespace learn;

constexpr int mostThings = 1000;

/// The top plain tile in each cell of `area`.
CellGrid topTiles(const Map& map, LayerId layer, CellRect area) {
    CellGrid tiles;
    area = area.intersected(map.bounds());
    for (const RuleTile& placed : RuleEngine(map, layer).tilesIn(area))
        tiles.set(placed.pos, placed.tile);
    CellSet(area).forEach([&](CellPos pos) {
        if (const Cell own = map.grid(layer)->at(pos); own.isTile())
            tiles.set(pos, own);
    });
    return tiles;
}

/// The terrain that most of the map's edge has, which is taken to go on beyond it.
std::optional<TerrainId> terrainOfRim(const Map& map, LayerId layer) {
    std::map<std::uint32_t, int> counts;
    const auto count = [&](CellPos pos) { ++counts[map.grid(layer)->at(pos).kind().bits()]; };
    for (int x = 0; x < map.size.width; ++x) {
        count({x, 0});
        count({x, map.size.height - 1});
    }
    for (int y = 0; y < map.size.height; ++y) {
        count({0, y});
        count({map.size.width - 1, y});
    }
    const Cell usual = Cell::fromBits(std::ranges::max_element(counts, {}, [](const auto& entry) {
                                          return entry.second;
                                      })->first);
    return usual.isTerrain() ? std::optional(usual.terrain()) : std::nullopt;
}

/// Its rows, padded so that it stands on the same cell as `largest` if it fits.
QList<QList<Cell>> alignedRows(const Thing& thing, const Thing& largest) {
    const CellSize size = largest.size();
    const CellRect place = CellRect::at(largest.anchor - thing.anchor, thing.size());
    if (thing.size().area() == 1 || CellRect::at({}, size).intersected(place) != place)
        return thing.rows;
    QList<QList<Cell>> rows(size.height, QList<Cell>(size.width));
    CellSet(place).forEach(
        [&](CellPos pos) { rows[pos.y][pos.x] = thing.rows[pos.y - place.y][pos.x - place.x]; });
    return rows;
}

/// A tree that always stood wholly on grass should not come to stand half in the sea.
QList<Clue> withFoot(QList<Clue> clues, const Thing& thing, const QBitArray& standing,
                     const Surroundings& around) {
    for (int x = -thing.anchor.x; x < thing.size().width - thing.anchor.x; ++x) {
        const Clue foot{{x, 0}, clues.first().wanted, clues.first().negated};
        if (foot.reach() <= Rule::longestReach && !clues.contains(foot) &&
            (standing & ~around.passing(foot)).count(true) == 0)
            clues.append(foot);
    }
    return clues;
}

Rule ruleFrom(const Pattern& pattern, const Situation& situation, const Surroundings& around,
              const Decoration& decoration) {
    QList<int> things = situation.counts.keys();
    things.removeOne(-1);
    // A rule has one pivot, which is that of its largest stamp.
    const Thing& largest = decoration.things[std::ranges::max(
        things, {}, [&](int thing) { return decoration.things[thing].size().area(); })];
    Rule rule;
    rule.pivot = {double(largest.anchor.x) / std::max(1, largest.size().width - 1),
                  double(largest.anchor.y) / std::max(1, largest.size().height - 1)};
    for (const int thing : std::as_const(things))
        rule.choices.append({alignedRows(decoration.things[thing], largest),
                             things.size() > 1 ? double(situation.counts[thing]) : 1});
    QBitArray standing = situation.members;
    for (qsizetype cell = 0; cell < standing.size(); ++cell)
        standing[cell] = standing.testBit(cell) && decoration.standing[cell] >= 0;
    for (const Clue clue :
         situation.isCertain() ? pattern.clues : withFoot(pattern.clues, largest, standing, around))
        rule.probes.append({clue.at, around.wanted()[clue.wanted], clue.negated});
    const double share = double(standing.count(true)) / double(situation.members.count(true));
    rule.chance = std::max(1.0, std::round(100 * share)) / 100;
    rule.every = situation.every;
    rule.firstCell = situation.firstCell;
    rule.mirrorX = pattern.mirrors.horizontal;
    rule.mirrorY = pattern.mirrors.vertical;
    rule.looksOutside = true;
    return rule;
}

Result<LearnedRules> learnFrom(const Surroundings& around, const Decoration& decoration,
                               Task& task) {
    TW_ASSIGN(const QList<Situation> situations, findSituations(around, decoration, task));
    TW_ASSIGN(const QList<Pattern> patterns, findPatterns(around, situations, task));
    LearnedRules learned;
    for (const Pattern& pattern : withSymmetries(patterns, around, situations, decoration.things))
        learned.rules.append(ruleFrom(pattern, situations[pattern.situation], around, decoration));
    learned.thingCount =
        static_cast<int>(decoration.standing.size() - decoration.standing.count(-1));
    for (const Situation& situation : situations)
        learned.exactCount += situation.counts.size() == 1 ? situation.counts.first() : 0;
    return learned;
}

void keepPatch(Map& map, LayerId layer, const CellGrid& wanted, const CellSet& patch) {
    const CellRect area = patch.bounds().grown(Rule::longestReach * 2).intersected(map.bounds());
    CellGrid shown;
    CellSet changed;
    for (const RuleTile& placed : RuleEngine(map, layer).tilesIn(area)) {
        // What stands outside the patch may lean into it, and what stands in it goes whole.
        if (!patch.contains(placed.origin))
            continue;
        shown.set(placed.pos, placed.tile);
        changed.add(placed.pos);
    }
    changed.unite(patch);
    changed.forEach([&](CellPos pos) {
        const Cell own = patch.contains(pos) ? wanted.at(pos) : Cell();
        if (own != shown.at(pos))
            map.editGrid(layer)->set(pos, own.isEmpty() ? Cell::erased() : own);
    });
}

} // namespace

Example Example::guess(const Map& map, const CellSet& patch, LayerId current) {
    Example example{patch};
    if (patch.count() > mostCells)
        return example;
    std::tuple<bool, bool, int> bestDecorated;
    std::tuple<int, int> bestWatched;
    const auto census = [&](const Layer& layer) {
        std::pair<int, int> terrainsAndTiles;
        if (const auto* grid = layer.as<GridLayer>(); grid && map.styleOf(layer).visible)
            patch.forEach([&](CellPos pos) {
                const Cell cell = grid->cells.at(pos);
                terrainsAndTiles.first += cell.isTerrain() ? 1 : 0;
                terrainsAndTiles.second += cell.isTile() ? 1 : 0;
            });
        return terrainsAndTiles;
    };
    for (const Layer& layer : map.layers) {
        const int tiles = census(layer).second;
        // A layer of tiles from wall to wall is more likely ground than decoration.
        const std::tuple score(layer.id == current && &layer != &map.layers.first(),
                               tiles < patch.count(), tiles);
        if (tiles > 0 && score >= bestDecorated) {
            bestDecorated = score;
            example.decorated = layer.id;
        }
    }
    for (const Layer& layer : map.layers) {
        const std::tuple<int, int> score = census(layer);
        if (layer.id != example.decorated && score > bestWatched) {
            bestWatched = score;
            example.watched = layer.id;
        }
    }
    return example;
}

Result<LearnedRules> learnRules(const Map& map, const Example& example, Task& task) {
    if (example.patch.count() > Example::mostCells)
        return fail(ErrorCode::TooLarge,
                    Tr::tr("An example can have at most %1 cells.").arg(Example::mostCells));
    if (!map.grid(example.decorated) || !map.grid(example.watched) ||
        example.decorated == example.watched)
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("Put the decoration on a layer of its own, above the ground."));
    const int step = map.layer(example.decorated)->as<GridLayer>()->span;
    QList<CellPos> cells;
    example.patch.forEach([&](CellPos pos) {
        if (pos.x % step == 0 && pos.y % step == 0 && map.bounds().contains(pos))
            cells.append(pos);
    });
    const CellRect box = example.patch.bounds();
    const Decoration decoration =
        findThings(topTiles(map, example.decorated, box.grown(step)), cells, step);
    if (decoration.things.isEmpty())
        return fail(
            ErrorCode::InvalidArgument,
            Tr::tr("“%1” has no tiles in the selection.").arg(map.layer(example.decorated)->name));
    if (decoration.things.size() > mostThings)
        return fail(ErrorCode::TooLarge,
                    Tr::tr("An example can have at most %1 different tiles.").arg(mostThings));
    // Where the example reaches the edge, it shows whether the edge counts as a border.
    QList<std::optional<TerrainId>> outsides{terrainOfRim(map, example.watched)};
    if (outsides[0] && box.grown(step).intersected(map.bounds()) != box.grown(step))
        outsides.emplace_back();
    LearnedRules best;
    for (const std::optional<TerrainId> outside : std::as_const(outsides)) {
        TW_ASSIGN(
            LearnedRules learned,
            learnFrom(Surroundings(map, example.watched, cells, step, outside), decoration, task));
        for (Rule& rule : learned.rules)
            rule.outside = outside;
        if (best.rules.isEmpty() || std::pair(-learned.exactCount, learned.rules.size()) <
                                        std::pair(-best.exactCount, best.rules.size()))
            best = learned;
    }
    return best;
}

Result<LayerId> adoptRules(Map& map, const Example& example, QList<Rule> rules,
                           const Adoption& adoption) {
    TW_TRY(checkEditable(map, example.decorated, LayerNeed::Cells));
    Map result = map;
    LayerId layer = adoption.into;
    const QString name = Tr::tr("Like “%1”").arg(map.layer(example.decorated)->name);
    if (!ruleSourceOf(map.layer(layer))) {
        TW_ASSIGN(const RuleSetId set, addRuleSet(result.tileset, {.name = name}));
        TW_ASSIGN(layer, addRuleLayer(result, name, set, example.watched));
        TW_TRY(moveLayer(result, layer, {LayerPlace::Side::Below, example.decorated}));
        result.editLayer(layer)->as<GridLayer>()->span =
            map.layer(example.decorated)->as<GridLayer>()->span;
    }
    seedRules(rules, adoption.seed);
    TW_TRY(addRuleGroup(result.tileset, ruleSourceOf(result.layer(layer))->set,
                        {.name = name, .rules = rules}, 0));
    const CellGrid wanted = topTiles(map, example.decorated, example.patch.bounds());
    example.patch.forEach([&](CellPos pos) {
        if (result.grid(example.decorated)->at(pos).isTile())
            result.editGrid(example.decorated)->set(pos, {});
    });
    if (adoption.keepsPatch)
        keepPatch(result, layer, wanted, example.patch);
    map = std::move(result);
    return layer;
}

} // namespace tilewright
