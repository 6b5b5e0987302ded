#pragma once

#include "core/art/layout_table.h"

namespace tilewright {

/// A terrain that was found somewhere in an image.
struct FoundTerrain {
    /// In a built-in layout if its tiles lie so, and otherwise in one of its own with the key
    /// `customLayoutKey`. Later tiles with a mask are variants of the first.
    SheetBlock block;
    /// How sure the finder is, from 0 to 1.
    double score = 0;
    /// It may be other art, or wrongly put together: ask before importing it.
    bool isDoubtful = false;

    Family family() const { return block.layout.family; }
    /// The tiles of its first frame that show a shape, counted from the image's top left.
    QList<LayoutSlot> tiles() const;

    bool operator==(const FoundTerrain&) const = default;
};

} // namespace tilewright
