#pragma once

#include "core/model/map.h"

// git merges lines without knowing what they mean. Spacing, which no reader of any version heeds,
// makes lines differ that mean different things, and so turns a wrong merge into a conflict.

namespace tilewright::native {

/// Spaces and tabs that no other number has. None for 0.
QByteArray spacingFor(std::uint32_t number);

/// Tells a layer's rows from those of every other, so that git cannot take one for the other.
/// Layers that a file had without one stay so while they keep their order: a mark that two
/// branches both brought in would make all their edits conflict.
QByteArray markOfRows(const Map& map, const Layer& layer);
/// For `MergeNotes::unmarked`, from the text that `map` was read from.
QList<LayerId> unmarkedLayers(const Map& map, const QList<bool>& marked);
/// For each layer with rows in a map's text, whether they bear a mark.
QList<bool> marksIn(const QByteArray& text);

/// For the end of a list whose newest item is not its last. Another branch would append an item
/// with the same id there, unless it finds that line changed.
template <typename Item>
QByteArray markOfNewest(const QList<Item>& items) {
    const auto newest = std::ranges::max_element(items, {}, &Item::id);
    if (newest == items.end() || newest->id == items.last().id)
        return {};
    return spacingFor(1U + qChecksum(QByteArray::number(int(newest->id)) + newest->name.toUtf8()));
}

} // namespace tilewright::native
