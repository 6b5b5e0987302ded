#include "core/model/rule_layers.h"

#include "core/base/tr.h"

#include <unordered_set>

namespace tilewright {
namespace {

bool isWithinLimits(const Rule& rule) {
    constexpr int side = 2 * Rule::longestReach + 1;
    const auto isSmall = [](const auto& list) { return list.size() <= limits::ruleStampSide; };
    const auto isNear = [](const Probe& probe) {
        return std::max(std::abs(probe.at.x), std::abs(probe.at.y)) <= Rule::longestReach;
    };
    // A place may have several probes, such as "not water" and "not lava".
    return rule.probes.size() <= qsizetype{16} * side * side &&
           std::ranges::all_of(rule.probes, isNear) && rule.choices.size() <= limits::ruleChoices &&
           std::ranges::all_of(rule.choices, [&](const RuleChoice& choice) {
               return isSmall(choice.rows) && std::ranges::all_of(choice.rows, isSmall);
           });
}

/// How many rule layers lie in a row from this one on, counted no further than `most`.
int ruleChainFrom(const Map& map, LayerId id, int most) {
    const RuleSource* source = ruleSourceOf(map.layer(id));
    return !source || most == 0 ? 0
                                : 1 + std::max(ruleChainFrom(map, source->watched, most - 1),
                                               ruleChainFrom(map, source->mask, most - 1));
}

} // namespace

const RuleSource* ruleSourceOf(const Layer* layer) {
    const GridLayer* grid = layer ? layer->as<GridLayer>() : nullptr;
    return grid && grid->rules ? &*grid->rules : nullptr;
}

Result<void> checkRuleSets(const Tileset& tileset, const QString& file) {
    std::unordered_set<RuleSetId> sets;
    for (const RuleSet& set : tileset.ruleSets) {
        qsizetype count = 0;
        for (const RuleGroup& group : set.groups)
            count += group.rules.size();
        if (std::max(count, set.groups.size()) > limits::rules)
            return fail(ErrorCode::TooLarge,
                        Tr::tr("The rule set “%1” has %2 rules or groups. The limit is %3.")
                            .arg(set.name, QString::number(std::max(count, set.groups.size())),
                                 QString::number(limits::rules)),
                        file);
        std::unordered_set<RuleGroupId> groups;
        std::unordered_set<RuleId> seen;
        bool isUnique = sets.insert(set.id).second;
        bool fits = true;
        for (const RuleGroup& group : set.groups)
            isUnique = isUnique && groups.insert(group.id).second;
        forEachRule(set, [&](const Rule& rule) {
            isUnique = isUnique && seen.insert(rule.id).second;
            fits = fits && isWithinLimits(rule);
        });
        if (!isUnique)
            return fail(ErrorCode::Malformed,
                        Tr::tr("An id is used twice in the rule set “%1”.").arg(set.name), file);
        if (!fits)
            return fail(ErrorCode::TooLarge,
                        Tr::tr("A rule of “%1” is too large. A rule has a pattern of up to 9x9 "
                               "cells, and up to %2 choices of up to %3x%3 tiles.")
                            .arg(set.name, QString::number(limits::ruleChoices),
                                 QString::number(limits::ruleStampSide)),
                        file);
    }
    return {};
}

Result<void> checkRuleChains(const Map& map, const QString& file) {
    for (const Layer& layer : map.layers) {
        if (ruleSourceOf(&layer) &&
            ruleChainFrom(map, layer.id, longestRuleChain + 1) > longestRuleChain)
            return fail(ErrorCode::InvalidArgument,
                        Tr::tr("The rule layer “%1” would depend on itself, or on more than %2 "
                               "other rule layers in a row.")
                            .arg(layer.name, QString::number(longestRuleChain - 1)),
                        file);
    }
    return {};
}

} // namespace tilewright
