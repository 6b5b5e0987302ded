#include "core/project/tileset_merge.h"

#include "core/formats/native/tileset_file.h"
#include "core/model/fields.h"
#include "core/model/find_by_id.h"

namespace tilewright {
namespace {

template <typename Item>
concept HasId = requires(Item item) { item.id; };

template <typename Value>
Value mergeBothChanged(const Value& /*ours*/, const Value& /*base*/, const Value& theirs) {
    return theirs;
}

/// The next ids.
int mergeBothChanged(int ours, int /*base*/, int theirs) {
    return std::max(ours, theirs);
}

template <HasId Item>
QList<Item> mergeBothChanged(const QList<Item>& ours, const QList<Item>& base,
                             const QList<Item>& theirs) {
    const bool theyKeptTheOrder = std::ranges::equal(base, theirs, {}, &Item::id, &Item::id);
    const QList<Item>& ordering = theyKeptTheOrder ? ours : theirs;
    QList<Item> merged;
    const auto take = [&](const auto& id, qsizetype place) {
        const Item* before = findById(base, id);
        const Item* after = findById(theirs, id);
        const bool theyChangedIt = before && after ? *before != *after : before != after;
        if (const Item* kept = theyChangedIt ? after : findById(ours, id))
            merged.insert(std::min(place, merged.size()), *kept);
    };
    for (const Item& item : ordering)
        take(item.id, merged.size());
    for (qsizetype index = 0; index < ours.size(); ++index) {
        if (!findById(ordering, ours[index].id))
            take(ours[index].id, index);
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
