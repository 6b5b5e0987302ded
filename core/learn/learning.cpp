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

/// A tree that always stood wholly on grass should not come to stand half in the sea. All of what
/// lies flat is its foot.
QList<Clue> withFoot(QList<Clue> clues, const Thing& thing, bool isFlat, const QBitArray& standing,
                     const ClueTable& around) {
    for (int index = 0; index < thing.size().area(); ++index) {
        const CellPos part{index % thing.size().width, index / thing.size().width};
        const Clue foot{part - thing.anchor, clues.first().wanted, clues.first().negated};
        if ((part.y == thing.anchor.y || isFlat) && foot.reach() <= Rule::longestReach &&
            !clues.contains(foot) && (standing & ~around.passing(foot)).count(true) == 0)
            clues.append(foot);
    }
    return clues;
}

Rule ruleFrom(const Pattern& pattern, const Situation& situation, const ClueTable& around,
              const Decoration& decoration, bool isFlat = false) {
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
        standing[cell] = standing.testBit(cell) && things.contains(decoration.standing[cell]);
    for (const Clue clue : situation.isCertain()
                               ? pattern.clues
                               : withFoot(pattern.clues, largest, isFlat, standing, around))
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

/// Stamps among single tiles that leave no gap, as large slabs in a floor, are a rule of chance
/// over one that always applies. Any other situation is one rule.
QList<Rule> rulesFrom(const Pattern& pattern, const Situation& situation, const ClueTable& around,
                      const Decoration& decoration) {
    Situation stamps = situation;
    Situation singles = situation;
    const auto isSingle = [&](int thing) {
        return thing >= 0 && decoration.things[thing].size().area() == 1;
    };
    stamps.counts.removeIf([&](auto entry) { return isSingle(entry.key()); });
    singles.counts.removeIf([&](auto entry) { return !isSingle(entry.key()); });
    bool hasGaps = false;
    for (qsizetype cell = 0; cell < situation.members.size(); ++cell) {
        hasGaps |= situation.members.testBit(cell) && !decoration.isCovered[cell];
        singles.members[cell] =
            situation.members.testBit(cell) && isSingle(decoration.standing[cell]);
    }
    if (hasGaps || situation.isCertain() || singles.counts.isEmpty() || stamps.counts.size() < 2)
        return {ruleFrom(pattern, situation, around, decoration)};
    return {ruleFrom(pattern, stamps, around, decoration, true),
            ruleFrom(pattern, singles, around, decoration)};
}

Result<LearnedRules> learnFrom(const ClueTable& around, const Decoration& decoration, Task& task) {
    TW_ASSIGN(const QList<Situation> situations, findSituations(around, decoration, task));
    TW_ASSIGN(const QList<Pattern> patterns, findPatterns(around, situations, task));
    LearnedRules learned;
    for (const Pattern& pattern : withSymmetries(patterns, around, situations, decoration.things))
        learned.rules += rulesFrom(pattern, situations[pattern.situation], around, decoration);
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

Result<LearnedRules> learnRules(const Map& map, const Example& example, Task& task) {
    if (example.patch.count() > Example::mostCells)
        return fail(ErrorCode::TooLarge,
                    Tr::tr("An example can have at most %1 cells.").arg(Example::mostCells));
    const QList<LayerId> layers = example.decoratedLayers(map);
    if (layers.isEmpty() || !map.grid(example.watched))
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("Put the decoration on a layer of its own, above the ground."));
    const int step = map.layer(layers.first())->as<GridLayer>()->span;
    QList<CellPos> cells;
    example.patch.forEach([&](CellPos pos) {
        if (pos.x % step == 0 && pos.y % step == 0 && map.bounds().contains(pos))
            cells.append(pos);
    });
    const CellRect box = example.patch.bounds();
    const CellGrid tiles = example.tilesIn(map, box.grown(step));
    const CellSet cut = cutThings(tiles, cells, step);
    cells.removeIf([&](CellPos pos) { return cut.contains(pos); });
    const Decoration decoration = findThings(tiles, cells, step);
    if (decoration.things.isEmpty())
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("The selection has no tiles to learn from on that layer."));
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
            learnFrom(ClueTable(map, example.watched, cells, step, outside), decoration, task));
        for (Rule& rule : learned.rules)
            rule.outside = outside;
        if (best.rules.isEmpty() || std::pair(-learned.exactCount, learned.rules.size()) <
                                        std::pair(-best.exactCount, best.rules.size()))
            best = learned;
    }
    best.example = example;
    best.example.patch.subtract(cut);
    return best;
}

Result<LayerId> adoptRules(Map& map, const LearnedRules& learned, const Adoption& adoption) {
    const Example& example = learned.example;
    const QList<LayerId> layers = example.decoratedLayers(map);
    TW_TRY(checkEditable(map, layers.value(0), LayerNeed::Cells));
    const Layer& lowest = *map.layer(layers.first());
    Map result = map;
    LayerId layer = adoption.into;
    const QString name = Tr::tr("Like “%1”").arg(lowest.name);
    if (!ruleSourceOf(map.layer(layer))) {
        TW_ASSIGN(const RuleSetId set, addRuleSet(result.tileset, {.name = name}));
        TW_ASSIGN(layer, addRuleLayer(result, name, set, example.watched));
        TW_TRY(moveLayer(result, layer, {LayerPlace::Side::Below, lowest.id}));
        result.editLayer(layer)->as<GridLayer>()->span = lowest.as<GridLayer>()->span;
        // What was placed by hand elsewhere keeps its cell to itself.
        if (!ruleSourceOf(&lowest))
            TW_TRY(setRuleSource(result, layer,
                                 {.set = set, .watched = example.watched, .mask = lowest.id}));
    }
    QList<Rule> rules = learned.rules;
    seedRules(rules, adoption.seed);
    TW_TRY(addRuleGroup(result.tileset, ruleSourceOf(result.layer(layer))->set,
                        {.name = name, .rules = rules}, 0));
    const CellGrid wanted = example.tilesIn(map, example.patch.bounds());
    for (const LayerId decorated : layers) {
        if (map.styleOf(*map.layer(decorated)).locked)
            continue;
        example.patch.forEach([&](CellPos pos) {
            if (wanted.at(pos).isTile() && map.grid(decorated)->at(pos) == wanted.at(pos))
                result.editGrid(decorated)->set(pos, {});
        });
    }
    if (adoption.keepsPatch)
        keepPatch(result, layer, wanted, example.patch);
    map = std::move(result);
    return layer;
}

} // namespace tilewright
