#pragma once

#include "core/model/cell.h"

#include <QImage>

namespace tilewright {

// Pictures like those of an art pack, made of the built-in art. Tiles are 32 pixels.

/// One of the built-in terrains in a layout, without its frames.
QImage starterSheet(TerrainId terrain, const QString& layout);
/// These tiles of the built-in props.
QImage propPicture(QRect tiles);

inline constexpr QRect oakInProps(0, 4, 2, 2);
inline constexpr QRect oakInAtlas(6, 0, 2, 2);
/// 11x9 tiles: sand at (0, 0) and water at (1, 5), each a nine-slice with its inner corners, an
/// oak, a cottage, a pine, and a barrel twice.
QImage mixedAtlas();
/// A Tiled tileset of it, in which the sand is marked as "Dune".
QByteArray mixedAtlasTileset(const QByteArray& image);

} // namespace tilewright
