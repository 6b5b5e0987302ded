#include "core/project/tileset_merge.h"

#include "core/formats/native/tileset_file.h"
#include "core/model/fields.h"

namespace tilewright {
namespace {

template <typename Item>
concept HasId = requires(Item item) { item.id; };

/// Types go by their names.
template <typename Item>
concept HasKey = HasId<Item> || std::same_as<Item, EnumType> || std::same_as<Item, ClassType>;

constexpr auto mergeKey = []<HasKey Item>(const Item& item) {
    if constexpr (HasId<Item>)
        return item.id;
    else
        return item.name;
};

template <HasKey Item>
const Item* findCounterpart(const QList<Item>& items, const Item& item) {
    const auto found = std::ranges::find(items, mergeKey(item), mergeKey);
    return found == items.end() ? nullptr : &*found;
}

template <typename Value>
Value mergeBothChanged(const Value& /*ours*/, const Value& /*base*/, const Value& theirs) {
    return theirs;
}

/// The next ids.
int mergeBothChanged(int ours, int /*base*/, int theirs) {
    return std::max(ours, theirs);
}

template <HasKey Item>
QList<Item> mergeBothChanged(const QList<Item>& ours, const QList<Item>& base,
                             const QList<Item>& theirs) {
    const bool theyKeptTheOrder = std::ranges::equal(base, theirs, {}, mergeKey, mergeKey);
    const QList<Item>& ordering = theyKeptTheOrder ? ours : theirs;
    QList<Item> merged;
    const auto take = [&](const Item& item, qsizetype place) {
        const Item* before = findCounterpart(base, item);
        const Item* after = findCounterpart(theirs, item);
        const bool theyChangedIt = before && after ? *before != *after : before != after;
        if (const Item* kept = theyChangedIt ? after : findCounterpart(ours, item))
            merged.insert(std::min(place, merged.size()), *kept);
    };
    for (const Item& item : ordering)
        take(item, merged.size());
    for (qsizetype index = 0; index < ours.size(); ++index) {
        if (!findCounterpart(ordering, ours[index]))
            take(ours[index], index);
    }
    return merged;
}

} // namespace

Tileset mergeTilesets(const Tileset& ours, const Tileset& base, const Tileset& theirs) {
    Tileset merged = ours;
    Fields<Tileset>::each([&](const char*, auto member, FieldRule) {
        if (ours.*member == base.*member)
            merged.*member = theirs.*member;
        else if (theirs.*member != base.*member)
            merged.*member = mergeBothChanged(ours.*member, base.*member, theirs.*member);
    });
    // Their transition sets may need a terrain that we lack.
    if (!checkTransitionSets(merged, {}))
        merged = theirs;
    merged.file = ours.file;
    merged.retireIdsOf(theirs);
    return merged;
}

} // namespace tilewright
