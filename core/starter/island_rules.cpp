#include "core/starter/island_rules.h"

#include "core/base/tr.h"
#include "core/starter/starter_art.h"
#include "core/starter/starter_props.h"

#include <string_view>

namespace tilewright::starter {
namespace {

Probe probeFor(TerrainId terrain, CellPos at = {}, bool negated = false) {
    return {at, {terrain, {}, {}}, negated};
}

/// It places one of the props with these symbols.
Rule propRule(int id, const QString& name, const QList<Probe>& probes, std::string_view symbols,
              double chance) {
    Rule rule;
    rule.id = RuleId{id};
    rule.name = name;
    rule.probes = probes;
    for (const char symbol : symbols)
        rule.choices.append({{{Cell::ofTile({propSheetId, propWithSymbol(symbol)->origin})}}});
    rule.chance = chance;
    rule.mirrorX = symbols == "i" || symbols == "o";
    return rule;
}

RuleGroup groupOf(int id, const QString& name, const QList<Rule>& rules) {
    return {RuleGroupId{id}, name, true, rules, {}};
}

} // namespace

RuleSet islandRules() {
    RuleSet set;
    set.id = RuleSetId{1};
    set.name = Tr::tr("Plants");
    set.groups = {
        groupOf(1, Tr::tr("Fields"),
                {propRule(1, Tr::tr("Wheat"), {probeFor(field), probeFor(field, {2, 0})}, "w", 1),
                 propRule(2, Tr::tr("Cabbages"), {probeFor(field)}, "c", 1)}),
        groupOf(
            2, Tr::tr("Ponds"),
            {propRule(3, Tr::tr("Reeds"), {probeFor(grass), probeFor(water, {-1, 0})}, "i", 0.45),
             propRule(4, Tr::tr("Lily pads"),
                      {probeFor(water), probeFor(grass, {-1, 0}), probeFor(water, {1, 0})}, "o",
                      0.5)}),
        groupOf(3, Tr::tr("Meadows"),
                {propRule(5, Tr::tr("Flowers"), {probeFor(grass)}, "123", 0.14)})};
    return set;
}

} // namespace tilewright::starter
