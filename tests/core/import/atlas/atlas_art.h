#pragma once

#include "core/import/atlas/survey.h"

#include <QMap>

namespace tilewright {

/// An atlas that a test draws, with the shape that each of its terrain tiles shows.
class AtlasArt {
public:
    static constexpr int side = 16;

    /// The colours of a terrain and of what lies around it.
    struct Ground {
        QRgb inside = 0;
        QRgb outside = 0;
    };
    using Masks = QMap<TilePos, autotile::Mask>;

    explicit AtlasArt(QSize tiles);

    /// Each takes rows of masks parted by slashes, with "." for no tile, and gives them by place.
    Masks drawCorners(TilePos origin, const QString& rows, Ground ground, int seed = 7);
    Masks drawCells(TilePos origin, const QString& rows, Ground ground);
    /// Boxes and balls on every tile that is still empty.
    void scatterProps();

    const QImage& image() const { return m_image; }

private:
    template <typename Depth>
    Masks draw(TilePos origin, const QString& rows, Ground ground, int seed, Depth depth);

    QImage m_image;
};

/// The tiles of a terrain, as `AtlasArt` gives them.
AtlasArt::Masks masksOf(const FoundTerrain& terrain);

} // namespace tilewright
