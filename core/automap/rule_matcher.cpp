#include "core/automap/rule_matcher.h"

namespace tilewright::automap {
namespace {

std::vector<TileTest> knownTiles(const QList<TileTest>& tests, const RuleArt& art) {
    std::vector<TileTest> known;
    for (const TileTest& test : tests) {
        if (const std::optional<Cell> cell = art.find(test.cell))
            known.push_back({*cell, test.ignored});
    }
    return known;
}

} // namespace

const Layer* targetLayer(const Map& map, const QString& name, bool isObjects) {
    const auto found = std::ranges::find_if(map.layers, [&](const Layer& layer) {
        return layer.name == name &&
               (isObjects ? layer.as<ObjectLayer>() != nullptr : layer.as<GridLayer>() != nullptr);
    });
    return found == map.layers.end() ? nullptr : &*found;
}

RuleMatcher::RuleMatcher(const PatternRule& rule, const RuleArt& art, const Map& map, Border border)
    : m_map(&map), m_border(border) {
    for (const QList<Condition>& conditions : rule.inputs) {
        std::vector<Test> tests;
        bool isPossible = true;
        for (const Condition& condition : conditions) {
            const Layer* layer = targetLayer(map, condition.layer);
            tests.push_back({layer ? map.layerIndex(layer->id) : -1, condition.at,
                             knownTiles(condition.anyOf, art), knownTiles(condition.noneOf, art)});
            isPossible = isPossible && tests.back().anyOf.empty() == condition.anyOf.isEmpty();
        }
        // Most places fail the first test if that asks for a certain tile.
        std::ranges::partition(tests, [](const Test& test) {
            return !test.anyOf.empty() && !test.anyOf.front().cell.isEmpty();
        });
        if (isPossible)
            m_inputs.push_back(std::move(tests));
    }
}

bool RuleMatcher::holds(const Test& test, CellPos topLeft) const {
    const CellSize size = m_map->size;
    CellPos pos = topLeft + test.at;
    if (m_border == Border::Wrap)
        pos = {floorMod(pos.x, size.width), floorMod(pos.y, size.height)};
    else if (m_border == Border::Overflow)
        pos = {std::clamp(pos.x, 0, size.width - 1), std::clamp(pos.y, 0, size.height - 1)};
    const Cell seen =
        test.layer < 0 ? Cell() : m_map->layers[test.layer].as<GridLayer>()->cells.at(pos);
    const auto accepts = [&](const TileTest& tile) {
        if (!seen.isTerrain() || !tile.cell.isTerrain())
            return tile.accepts(seen);
        return seen.holds(tile.cell.terrain()) && seen.shape() == tile.cell.shape() &&
               (tile.cell.variant() < 0 || comparable(*m_map, seen, pos) == tile.cell);
    };
    return (test.anyOf.empty() || std::ranges::any_of(test.anyOf, accepts)) &&
           std::ranges::none_of(test.noneOf, accepts);
}

bool RuleMatcher::matchesAt(CellPos topLeft) const {
    return std::ranges::any_of(m_inputs, [&](const std::vector<Test>& tests) {
        return std::ranges::all_of(tests, [&](const Test& test) { return holds(test, topLeft); });
    });
}

} // namespace tilewright::automap
