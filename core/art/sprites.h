#pragma once

#include "core/model/tileset.h"

#include <QImage>

namespace tilewright {

/// A picture that is placed whole. It is kept as a tile of the collection "Sprites".
struct SpritePicture {
    ImageSource image;
    /// The part of the image that each step shows, and for how long. One step for a still picture.
    QList<std::pair<QRect, int>> steps;
};

/// Gives the tile that shows the picture, and adds it, and the collection, if they are not there.
[[nodiscard]] Result<TileRef> addSprite(Tileset& tileset, const SpritePicture& picture);

/// The plain tiles of a stamp as one picture. It refers to their sheet if they lie there as they do
/// in the stamp, and is a copy otherwise. May read the images.
[[nodiscard]] Result<SpritePicture> pictureOfStamp(const NamedStamp& stamp, const Tileset& tileset,
                                                   QSize cellSize);

class TileAtlas;

/// A stamp's plain tiles, each stretched to `cellSize`. A single one keeps its own size.
QImage stampImage(const NamedStamp& stamp, const TileAtlas& atlas, QSize cellSize);

} // namespace tilewright
