#pragma once

#include "core/art/sheet_layout.h"

namespace tilewright {

/// What a person has said about a sheet. The detector works out the rest.
struct SheetHints {
    /// The key of a layout, of a container or of one of `ownLayouts`, or "plain".
    std::optional<QString> layout;
    std::optional<QSize> tileSize;
    std::optional<int> margin;
    std::optional<int> spacing;
    std::optional<int> frames;
    /// Take only the block whose top-left tile this is.
    std::optional<TilePos> at;
    /// Look only at these tiles.
    std::optional<QRect> region;
    std::optional<QRgb> colorKey;
    /// Whether to look for a colour key when none is given.
    bool guessColorKey = true;
    /// The person's own layouts, which are tried like the built-in ones.
    QList<SheetLayout> ownLayouts;

    const SheetLayout* layoutNamed(const QString& key) const;
};

} // namespace tilewright
