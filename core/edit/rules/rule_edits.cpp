#include "core/edit/rules/rule_edits.h"

#include "core/base/tr.h"
#include "core/edit/rules/rule_layer_edits.h"
#include "core/model/find_by_id.h"

#include <QRandomGenerator>

#include <unordered_set>

namespace tilewright {
namespace {

/// Indices into a tileset's sets, their groups and their rules.
struct RulePlace {
    int set = -1;
    int group = -1;
    int rule = -1;

    bool exists() const { return set >= 0; }
};

RulePlace placeOf(const Tileset& tileset, RuleGroupId id) {
    for (int set = 0; set < tileset.ruleSets.size(); ++set) {
        if (const int group = indexOfId(tileset.ruleSets[set].groups, id); group >= 0)
            return {set, group};
    }
    return {};
}

RulePlace placeOf(const Tileset& tileset, RuleId id) {
    for (int set = 0; set < tileset.ruleSets.size(); ++set) {
        const QList<RuleGroup>& groups = tileset.ruleSets[set].groups;
        for (int group = 0; group < groups.size(); ++group) {
            if (const int rule = indexOfId(groups[group].rules, id); rule >= 0)
                return {set, group, rule};
        }
    }
    return {};
}

template <typename AnyTileset>
auto& groupAt(AnyTileset& tileset, RulePlace place) {
    return tileset.ruleSets[place.set].groups[place.group];
}

/// Keeps newcomers from the ids of a tileset's sets, groups and rules.
class RuleIds {
public:
    explicit RuleIds(const Tileset& tileset) {
        for (const RuleSet& set : tileset.ruleSets) {
            m_taken.insert(keyOf(set));
            for (const RuleGroup& group : set.groups)
                m_taken.insert(keyOf(group));
            forEachRule(set, [this](const Rule& rule) { m_taken.insert(keyOf(rule)); });
        }
    }

    template <typename Item>
    void giveTo(Item& item) {
        while (static_cast<int>(item.id) <= 0 || !m_taken.insert(keyOf(item)).second)
            item.id = decltype(item.id){QRandomGenerator::global()->bounded(1, 1 << 30)};
        if constexpr (std::is_same_v<Item, RuleSet>)
            std::ranges::for_each(item.groups, [this](RuleGroup& group) { giveTo(group); });
        if constexpr (std::is_same_v<Item, RuleGroup>)
            std::ranges::for_each(item.rules, [this](Rule& rule) { giveTo(rule); });
    }

private:
    template <typename Item>
    static std::int64_t keyOf(const Item& item) {
        constexpr int kind = std::is_same_v<Item, Rule>        ? 0
                             : std::is_same_v<Item, RuleGroup> ? 1
                                                               : 2;
        return static_cast<std::int64_t>(item.id) * 3 + kind;
    }

    std::unordered_set<std::int64_t> m_taken;
};

template <typename Item>
void insertNear(QList<Item>& items, int index, Item item) {
    items.insert(std::clamp<qsizetype>(index, 0, items.size()), std::move(item));
}

/// Adds `item` to the list that `listIn(Tileset&)` gives, if the result is within the limits.
template <typename Item, typename ListIn>
Result<decltype(Item::id)> addChecked(Tileset& tileset, Item item, int index, ListIn listIn) {
    RuleIds(tileset).giveTo(item);
    Tileset result = tileset;
    insertNear(listIn(result), index, item);
    TW_TRY(checkRuleSets(result));
    tileset = std::move(result);
    return item.id;
}

auto rulesAreGone() {
    return fail(ErrorCode::InvalidArgument, Tr::tr("These rules no longer exist."));
}

} // namespace

const Rule* findRule(const Tileset& tileset, RuleId id) {
    const RulePlace place = placeOf(tileset, id);
    return place.exists() ? &groupAt(tileset, place).rules[place.rule] : nullptr;
}

const RuleGroup* findRuleGroup(const Tileset& tileset, RuleGroupId id) {
    const RulePlace place = placeOf(tileset, id);
    return place.exists() ? &groupAt(tileset, place) : nullptr;
}

RuleGroup* editRuleGroup(Tileset& tileset, RuleGroupId id) {
    const RulePlace place = placeOf(tileset, id);
    return place.exists() ? &groupAt(tileset, place) : nullptr;
}

Result<RuleSetId> addRuleSet(Tileset& tileset, RuleSet set) {
    const QString wanted = set.name;
    for (int number = 2; findByName(tileset.ruleSets, set.name); ++number)
        set.name = wanted + u' ' + QString::number(number);
    return addChecked(tileset, std::move(set), atTheEnd,
                      [](Tileset& result) -> auto& { return result.ruleSets; });
}

Result<RuleSetId> duplicateRuleSet(Tileset& tileset, RuleSetId id) {
    const RuleSet* set = tileset.ruleSet(id);
    return set ? addRuleSet(tileset, *set) : rulesAreGone();
}

void moveRuleSet(Tileset& tileset, RuleSetId id, int index) {
    if (const int from = indexOfId(tileset.ruleSets, id); from >= 0)
        insertNear(tileset.ruleSets, index, tileset.ruleSets.takeAt(from));
}

void removeRuleSet(Map& map, RuleSetId id) {
    map.tileset.ruleSets.removeIf([id](const RuleSet& set) { return set.id == id; });
    for (const Layer& layer : QList(map.layers)) {
        if (const RuleSource* source = ruleSourceOf(&layer); source && source->set == id)
            dropRules(map, layer.id);
    }
}

Result<RuleGroupId> addRuleGroup(Tileset& tileset, RuleSetId set, RuleGroup group, int index) {
    if (!tileset.ruleSet(set))
        return rulesAreGone();
    return addChecked(tileset, std::move(group), index, [set](Tileset& result) -> auto& {
        return editById(result.ruleSets, set)->groups;
    });
}

Result<RuleGroupId> duplicateRuleGroup(Tileset& tileset, RuleGroupId id) {
    const RulePlace place = placeOf(tileset, id);
    return place.exists() ? addRuleGroup(tileset, tileset.ruleSets.at(place.set).id,
                                         groupAt(std::as_const(tileset), place), place.group + 1)
                          : rulesAreGone();
}

void moveRuleGroup(Tileset& tileset, RuleGroupId id, int index) {
    if (const RulePlace place = placeOf(tileset, id); place.exists()) {
        QList<RuleGroup>& groups = tileset.ruleSets[place.set].groups;
        insertNear(groups, index, groups.takeAt(place.group));
    }
}

void removeRuleGroup(Map& map, RuleGroupId id) {
    if (const RulePlace place = placeOf(map.tileset, id); place.exists())
        map.tileset.ruleSets[place.set].groups.removeAt(place.group);
    forEachRuleSource(map, [id](RuleSource& source) { source.switched.removeAll(id); });
}

Result<RuleId> addRule(Tileset& tileset, RuleGroupId group, Rule rule, int index) {
    if (!findRuleGroup(tileset, group))
        return rulesAreGone();
    return addChecked(tileset, std::move(rule), index, [group](Tileset& result) -> auto& {
        return editRuleGroup(result, group)->rules;
    });
}

Result<RuleId> duplicateRule(Tileset& tileset, RuleId id) {
    const RulePlace place = placeOf(tileset, id);
    return place.exists() ? addRule(tileset, groupAt(std::as_const(tileset), place).id,
                                    *findRule(tileset, id), place.rule + 1)
                          : rulesAreGone();
}

Result<void> replaceRule(Tileset& tileset, const Rule& rule) {
    const RulePlace place = placeOf(tileset, rule.id);
    if (!place.exists())
        return rulesAreGone();
    Tileset result = tileset;
    groupAt(result, place).rules[place.rule] = rule;
    TW_TRY(checkRuleSets(result));
    tileset = std::move(result);
    return {};
}

void moveRule(Tileset& tileset, RuleId id, RuleGroupId group, int index) {
    const RulePlace from = placeOf(tileset, id);
    const RulePlace to = placeOf(tileset, group);
    if (!from.exists() || from.set != to.set)
        return;
    Rule rule = groupAt(tileset, from).rules.takeAt(from.rule);
    insertNear(groupAt(tileset, to).rules, index, std::move(rule));
}

void removeRule(Tileset& tileset, RuleId id) {
    if (const RulePlace place = placeOf(tileset, id); place.exists())
        groupAt(tileset, place).rules.removeAt(place.rule);
}

} // namespace tilewright
