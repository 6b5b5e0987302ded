#pragma once

#include <QImage>

#include <optional>

namespace tilewright {

/// The colour that stands for transparency in an image that has none: palette entry 0 of an RPG
/// Maker 2000/2003 chipset, or pure magenta. The image is as `decodeImage` gives it.
std::optional<QRgb> guessColorKey(const QImage& decoded);

} // namespace tilewright
