#pragma once

#include "core/base/task.h"
#include "core/world/links.h"

namespace tilewright {

/// A terrain or plain tile of `tileset`, which other maps may know by another number.
struct SoughtCell {
    Tileset tileset;
    Cell cell;
    /// Of the same tileset. Empty erases.
    Cell replacement{};
};

/// Objects, layers and maps of one class.
struct SoughtType {
    QString name;
    QString replacement{};
};

/// Values that read as `text`: a whole text or choice, a number, "true" or "false".
struct SoughtValue {
    QString text;
    QString replacement{};
    /// Only values of this name. Empty for any.
    QString property{};
};

using Sought = std::variant<SoughtCell, SoughtType, SoughtValue>;

struct Occurrence {
    /// For cells, one a layer, at the first of them.
    Place place;
    /// Names the layer, object or value, for people.
    QString title;
    long long count = 1;
};

QList<Occurrence> findIn(const Map& map, MapId id, const Sought& sought);
/// A map that lacks the replacing terrain or sheet gets it. A value that the replacement cannot be
/// read as stays, with a warning.
[[nodiscard]] Result<void> replaceIn(Map& map, const Sought& sought, Task& task);

} // namespace tilewright
