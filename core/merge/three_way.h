#pragma once

#include "core/base/tr.h"
#include "core/merge/parts.h"

#include <map>

namespace tilewright {

enum class Branch { Ours, Theirs };

template <typename T>
struct Versions {
    T base;
    T ours;
    T theirs;

    std::array<T*, 3> all() { return {&base, &ours, &theirs}; }
};

/// What tells an item of a list from the others in every version. Without one, the list is one
/// value.
template <typename Item>
auto identityOf(const Item& item) {
    if constexpr (std::is_enum_v<Item> || std::is_same_v<Item, QString>)
        return item;
    else if constexpr (requires { item.id; })
        return item.id;
    else if constexpr (requires { item.name; })
        return item.name;
    else if constexpr (std::is_same_v<Item, ExportTarget>)
        return item.path;
    else if constexpr (std::is_same_v<Item, ShapeCollision>)
        return item.shape;
}

template <typename Item>
concept HasIdentity = !std::is_void_v<decltype(identityOf(std::declval<Item>()))>;

template <HasIdentity Item>
using ItemIndex = std::map<decltype(identityOf(std::declval<Item>())), const Item*>;

template <HasIdentity Item>
ItemIndex<Item> indexed(const QList<Item>& items) {
    ItemIndex<Item> index;
    for (const Item& item : items)
        index.emplace(identityOf(item), &item);
    return index;
}

/// As a message names it.
template <HasIdentity Item>
QString titleOf(const Item& item) {
    if constexpr (requires { item.name; }) {
        if (!item.name.isEmpty())
            return item.name;
    }
    if constexpr (std::is_same_v<decltype(identityOf(item)), QString>)
        return identityOf(item);
    else
        return u'#' + QString::number(static_cast<int>(identityOf(item)));
}

/// Merges two descendants of one value: structs member by member through `Fields`, and lists item
/// by item. Where both changed the same thing, the favoured branch stands and the place is noted.
class ThreeWay {
public:
    explicit ThreeWay(Branch favoured) : m_favoured(favoured) {}

    /// While it lives, conflicts name this member or item.
    class Step {
    public:
        Step(ThreeWay& merging, const QString& name) : m_place(merging.m_place) {
            m_place.append(name);
        }
        ~Step() { m_place.removeLast(); }
        Q_DISABLE_COPY_MOVE(Step)

    private:
        QStringList& m_place;
    };

    const QStringList& conflicts() const { return m_conflicts; }
    void noteConflict(const QString& cause) {
        m_conflicts.append(m_place.isEmpty() ? cause : m_place.join(" > ") + ": " + cause);
    }
    template <typename T>
    T favoured(const T& ours, const T& theirs) const {
        return m_favoured == Branch::Ours ? ours : theirs;
    }
    template <typename T>
    T settle(const T& ours, const T& theirs,
             const QString& cause = Tr::tr("Both branches changed this.")) {
        noteConflict(cause);
        return favoured(ours, theirs);
    }

    template <typename T>
    T merge(const T& base, const T& ours, const T& theirs) {
        if (theirs == base || theirs == ours)
            return ours;
        return ours == base ? theirs : mergeChanged(base, ours, theirs);
    }

    /// What `Fields` does not list stays as it is in `ours`.
    template <HasFields T>
    T mergeMembers(const T& base, const T& ours, const T& theirs) {
        T merged = ours;
        Fields<T>::each([&](const char* key, auto member, FieldRule) {
            const Step step(*this, key);
            merged.*member = merge(base.*member, ours.*member, theirs.*member);
        });
        return merged;
    }

    /// `mergeItem(base, ours, theirs)` is for the items that all three have.
    template <HasIdentity Item>
    QList<Item> mergeItems(const QList<Item>& base, const QList<Item>& ours,
                           const QList<Item>& theirs, const auto& mergeItem) {
        const Versions<ItemIndex<Item>> index{indexed(base), indexed(ours), indexed(theirs)};
        if (std::ssize(index.base) + std::ssize(index.ours) + std::ssize(index.theirs) !=
            base.size() + ours.size() + theirs.size())
            return settle(ours, theirs);
        QList<Item> merged;
        for (const Item* item : mergeOrder(base, ours, theirs, index)) {
            const auto in = [&](const ItemIndex<Item>& version) {
                const auto found = version.find(identityOf(*item));
                return found == version.end() ? std::nullopt : std::optional(*found->second);
            };
            const Step step(*this, titleOf(*item));
            if (auto kept =
                    mergePresent(in(index.base), in(index.ours), in(index.theirs), mergeItem))
                merged.append(*std::move(kept));
        }
        return merged;
    }

private:
    /// Members that only make sense together.
    template <typename T>
    static constexpr bool isIndivisible =
        std::is_same_v<T, ImageSource> || std::is_same_v<T, TerrainArt>;

    auto asUsual() {
        return [this](const auto& base, const auto& ours, const auto& theirs) {
            return merge(base, ours, theirs);
        };
    }

    template <typename T>
    T mergeChanged(const T& base, const T& ours, const T& theirs) {
        if constexpr (HasFields<T> && !isIndivisible<T>)
            return mergeMembers(base, ours, theirs);
        else
            return settle(ours, theirs);
    }
    /// Values that are numbers would come to mean other choices.
    EnumType mergeChanged(const EnumType& base, const EnumType& ours, const EnumType& theirs) {
        return ours.isNumbered || theirs.isNumbered ? settle(ours, theirs)
                                                    : mergeMembers(base, ours, theirs);
    }
    Property mergeChanged(const Property& base, const Property& ours, const Property& theirs) {
        const auto* then = base.value.as<Properties>();
        const auto* own = ours.value.as<Properties>();
        const auto* other = theirs.value.as<Properties>();
        if (!then || !own || !other || ours.value.typeName != theirs.value.typeName)
            return settle(ours, theirs);
        return {ours.name, {merge(*then, *own, *other), ours.value.typeName}};
    }
    template <HasIdentity Item>
    QList<Item> mergeChanged(const QList<Item>& base, const QList<Item>& ours,
                             const QList<Item>& theirs) {
        return mergeItems(base, ours, theirs, asUsual());
    }
    template <HasFields T>
    std::optional<T> mergeChanged(const std::optional<T>& base, const std::optional<T>& ours,
                                  const std::optional<T>& theirs) {
        return mergePresent(base, ours, theirs, asUsual());
    }
    using Tiles = QMap<TilePos, TileData>;
    Tiles mergeChanged(const Tiles& base, const Tiles& ours, const Tiles& theirs) {
        Tiles merged = ours;
        merged.insert(theirs);
        for (const TilePos pos : merged.keys()) {
            const Step step(*this, QStringLiteral("%1, %2").arg(pos.column).arg(pos.row));
            merged[pos] = merge(base.value(pos), ours.value(pos), theirs.value(pos));
            if (merged[pos] == TileData() && !(ours.contains(pos) && theirs.contains(pos)))
                merged.remove(pos);
        }
        return merged;
    }
    QJsonObject mergeChanged(const QJsonObject& base, const QJsonObject& ours,
                             const QJsonObject& theirs) {
        QJsonObject merged;
        for (const QString& key : ours.keys() + theirs.keys()) {
            const Step step(*this, key);
            if (!merged.contains(key))
                merged.insert(key, merge(base.value(key), ours.value(key), theirs.value(key)));
        }
        return merged;
    }
    QJsonValue mergeChanged(const QJsonValue& base, const QJsonValue& ours,
                            const QJsonValue& theirs) {
        if (ours.isObject() && theirs.isObject())
            return merge(base.toObject(), ours.toObject(), theirs.toObject());
        return settle(ours, theirs);
    }

    template <typename T>
    std::optional<T> mergePresent(const std::optional<T>& base, const std::optional<T>& ours,
                                  const std::optional<T>& theirs, const auto& mergeItem) {
        if (base && ours && theirs)
            return mergeItem(*base, *ours, *theirs);
        if (theirs == base || theirs == ours)
            return ours;
        if (ours == base)
            return theirs;
        return settle(ours, theirs,
                      base ? Tr::tr("One branch removed this, and the other changed it.")
                           : Tr::tr("Both branches added this, differently."));
    }

    /// The order of the branch that changed it. What only the other has follows what it followed.
    template <typename Item>
    std::vector<const Item*> mergeOrder(const QList<Item>& base, const QList<Item>& ours,
                                        const QList<Item>& theirs,
                                        const Versions<ItemIndex<Item>>& index) {
        using Identity = typename ItemIndex<Item>::key_type;
        const auto orderOf = [&](const QList<Item>& items) {
            std::vector<Identity> common;
            for (const Item& item : items) {
                if (const Identity key = identityOf(item); index.base.contains(key) &&
                                                           index.ours.contains(key) &&
                                                           index.theirs.contains(key))
                    common.push_back(key);
            }
            return common;
        };
        const Versions<std::vector<Identity>> order{orderOf(base), orderOf(ours), orderOf(theirs)};
        bool weLead = order.theirs == order.base || order.theirs == order.ours;
        if (!weLead && order.ours != order.base)
            weLead = settle(true, false, Tr::tr("Both branches changed the order."));

        const ItemIndex<Item>& leading = weLead ? index.ours : index.theirs;
        std::map<std::optional<Identity>, std::vector<const Item*>> followers;
        std::optional<Identity> last;
        for (const Item& item : weLead ? theirs : ours) {
            if (leading.contains(identityOf(item)))
                last = identityOf(item);
            else
                followers[last].push_back(&item);
        }
        std::vector<const Item*> merged;
        std::vector<const Item*> waiting = followers[std::nullopt];
        const auto release = [&] {
            merged.insert(merged.end(), waiting.begin(), waiting.end());
            waiting.clear();
        };
        // Of what both added in one place, the leader's comes first.
        for (const Item& item : weLead ? ours : theirs) {
            if ((weLead ? index.theirs : index.ours).contains(identityOf(item))) {
                release();
                waiting = followers[identityOf(item)];
            }
            merged.push_back(&item);
        }
        release();
        return merged;
    }

    Branch m_favoured;
    QStringList m_place;
    QStringList m_conflicts;
};

} // namespace tilewright
