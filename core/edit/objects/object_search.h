#pragma once

#include "core/model/typed_values.h"

namespace tilewright {

/// Places in `Map::layers`, and in that layer's objects.
struct FoundObject {
    qsizetype layer = 0;
    qsizetype object = 0;

    bool operator==(const FoundObject&) const = default;
};

/// The objects that have each of the words in their name, class, text, layer's name or own text
/// values, or as their id. Letter case is ignored. Those of the top layer come first.
QList<FoundObject> findObjects(const Map& map, const QString& words);

} // namespace tilewright
