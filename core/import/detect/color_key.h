#pragma once

#include "core/import/detect/sheet_hints.h"

#include <QImage>

namespace tilewright {

/// The colour that stands for transparency in an image that has none: palette entry 0 of an RPG
/// Maker 2000/2003 chipset, or pure magenta. The image is as `decodeImage` gives it.
std::optional<QRgb> guessColorKey(const QImage& decoded);

/// The key that the hints give, or else the guess if they allow one.
std::optional<QRgb> colorKeyFor(const QImage& decoded, const SheetHints& hints);

} // namespace tilewright
