#include "core/merge/map_changes.h"

#include "core/edit/map/relocation.h"
#include "core/merge/alignment.h"
#include "core/merge/three_way.h"

namespace tilewright {
namespace {

/// Calls `visit(const Item* before, const Item* after)` for each item of either list.
template <typename Item>
void forEachPair(const QList<Item>& before, const QList<Item>& after, const auto& visit) {
    const ItemIndex<Item> old = indexed(before);
    const ItemIndex<Item> kept = indexed(after);
    const Item* const none = nullptr;
    for (const Item& item : after)
        visit(old.contains(identityOf(item)) ? old.at(identityOf(item)) : none, &item);
    for (const Item& item : before) {
        if (!kept.contains(identityOf(item)))
            visit(&item, none);
    }
}

ChangeKind kindOfChange(bool wasThere, bool isThere) {
    return !wasThere ? ChangeKind::Added : isThere ? ChangeKind::Changed : ChangeKind::Removed;
}

class MapComparer {
public:
    explicit MapComparer(MapChanges& changes) : m_changes(changes) {}

    /// Names the members and items that differ, as the file does.
    template <typename T>
    void describe(const QString& place, const T& before, const T& after) {
        if (before == after)
            return;
        const qsizetype lines = m_changes.summary.size();
        const QString prefix = place.isEmpty() ? place : place + " > ";
        if constexpr (HasFields<T>) {
            Fields<T>::each([&](const char* key, auto member, FieldRule) {
                describe(prefix + key, before.*member, after.*member);
            });
            if constexpr (std::is_same_v<T, Layer>)
                return compareContents(place, &before, &after);
            if constexpr (std::is_same_v<T, Map>)
                return describe("layers", before.layers, after.layers);
        } else if constexpr (requires {
                                 requires isList<T> && HasIdentity<typename T::value_type>;
                             }) {
            forEachPair(before, after, [&](const auto* then, const auto* now) {
                const QString name = prefix + titleOf(now ? *now : *then);
                if (then && now)
                    return describe(name, *then, *now);
                note(name, now ? Tr::tr("added") : Tr::tr("removed"));
                if constexpr (std::is_same_v<T, QList<Layer>>)
                    compareContents(name, then, now);
            });
            constexpr auto identity = [](const auto& item) { return identityOf(item); };
            if (!std::ranges::equal(before, after, {}, identity, identity) &&
                std::ranges::is_permutation(before, after, {}, identity, identity))
                note(place, Tr::tr("in another order"));
            return;
        }
        if (m_changes.summary.size() == lines)
            note(place, Tr::tr("changed"));
    }

private:
    void note(const QString& place, const QString& what) {
        m_changes.summary.append(place + ": " + what);
    }

    template <typename Kind>
    static Kind contentOf(const Layer* layer) {
        return layer && layer->as<Kind>() ? *layer->as<Kind>() : Kind();
    }

    void compareContents(const QString& place, const Layer* before, const Layer* after) {
        if (before && after) {
            after->visit([&]<typename Kind>(const Kind& now) {
                const Kind then = contentOf<Kind>(before);
                Fields<Kind>::each([&](const char* key, auto member, FieldRule) {
                    describe(place + " > " + key, then.*member, now.*member);
                });
            });
        }
        long long count = 0;
        forEachDifference(contentOf<GridLayer>(before).cells, contentOf<GridLayer>(after).cells,
                          [&](CellPos pos, Cell then, Cell now) {
                              const ChangeKind kind = kindOfChange(!then.isEmpty(), !now.isEmpty());
                              m_changes.cells[static_cast<std::size_t>(kind)].add(pos);
                              ++count;
                          });
        if (count > 0)
            note(place, Tr::tr("cells: %1").arg(count));

        const qsizetype earlier = m_changes.objects.size();
        const auto boxOf = [](const Map& map, const Layer* layer, const MapObject* object) {
            return object ? std::optional(object->bounds().translated(map.styleOf(*layer).offset))
                          : std::nullopt;
        };
        forEachPair(contentOf<ObjectLayer>(before).objects, contentOf<ObjectLayer>(after).objects,
                    [&](const MapObject* then, const MapObject* now) {
                        if (!then || !now || *then != *now)
                            m_changes.objects.append({kindOfChange(then, now),
                                                      boxOf(m_changes.before, before, then),
                                                      boxOf(m_changes.after, after, now)});
                    });
        if (m_changes.objects.size() > earlier)
            note(place, Tr::tr("objects: %1").arg(m_changes.objects.size() - earlier));
    }

    MapChanges& m_changes;
};

} // namespace

CellSet MapChanges::allCells() const {
    CellSet all;
    for (const CellSet& some : cells)
        all.unite(some);
    return all;
}

Result<MapChanges> compareMaps(const Map& before, const Map& after) {
    const CellPos shift = shiftBetween(before, after).value_or(CellPos());
    const CellRect all = after.bounds().united(before.bounds().translated(shift));
    MapChanges changes;
    changes.corner = -all.topLeft();
    const auto inFrame = [](const Map& map, CellRect frame) {
        return reframed(map, frame).map([&](Map framed) {
            framed.worldOffset =
                framed.worldOffset + map.inWorld(frame.topLeft()) - framed.inWorld({});
            framed.surroundings = nullptr;
            return framed;
        });
    };
    TW_ASSIGN(changes.before, inFrame(before, all.translated(-shift)));
    TW_ASSIGN(changes.after, inFrame(after, all));
    if (before.size != after.size)
        changes.summary.append(Tr::tr("Resized from %1x%2 to %3x%4")
                                   .arg(before.size.width)
                                   .arg(before.size.height)
                                   .arg(after.size.width)
                                   .arg(after.size.height));
    if (shift != CellPos())
        changes.summary.append(Tr::tr("Contents moved by %1, %2").arg(shift.x).arg(shift.y));
    const auto decidedIn = [](Map map, CellRect frame) {
        changeGrids(map, decidedCells);
        return reframed(map, frame);
    };
    TW_ASSIGN(const Map then, decidedIn(before, all.translated(-shift)));
    TW_ASSIGN(const Map now, decidedIn(after, all));
    MapComparer(changes).describe({}, then, now);

    auto& [added, removed, changed] = changes.cells;
    CellSet both = added;
    both.intersect(removed);
    changed.unite(both);
    added.subtract(changed);
    removed.subtract(changed);
    return changes;
}

} // namespace tilewright
