#pragma once

#include <QList>

namespace tilewright {

/// The place in `items` of the one with this id, or -1.
template <typename Item, typename Id>
int indexOfId(const QList<Item>& items, Id id) {
    for (int index = 0; index < items.size(); ++index) {
        if (items[index].id == id)
            return index;
    }
    return -1;
}

template <typename Item, typename Id>
const Item* findById(const QList<Item>& items, Id id) {
    const int index = indexOfId(items, id);
    return index < 0 ? nullptr : &items[index];
}

/// Detaches `items`. Copying the list, or the map that holds it, ends the pointer's use.
template <typename Item, typename Id>
Item* editById(QList<Item>& items, Id id) {
    const int index = indexOfId(items, id);
    return index < 0 ? nullptr : &items[index];
}

template <typename Item>
const Item* findByName(const QList<Item>& items, const QString& name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? nullptr : &*found;
}

} // namespace tilewright
