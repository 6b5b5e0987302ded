#pragma once

#include "core/base/result.h"

#include <QImage>

namespace tilewright {

/// Sorts "tile_2" before "tile_10", whatever the letter case and the language.
bool comesBeforeByName(const QString& first, const QString& second);

/// "grass" for "grass_01.png".
QString nameWithoutNumber(const QString& path);

/// Lays tiles of one size, all `Format_ARGB32`, in rows. Tiles that were cut from a sheet get its
/// width again, which shows in how well each continues the one above.
[[nodiscard]] Result<QImage> sheetOfLooseTiles(const QList<QImage>& tiles, const QString& file);

} // namespace tilewright
