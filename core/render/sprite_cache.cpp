#include "core/render/sprite_cache.h"

#include "core/look/tile_art.h"
#include "core/render/picture_effects.h"

namespace tilewright {

SpriteCache::SpriteCache(const Tileset& tileset, const TileAtlas& atlas, const Look& look,
                         Detail detail, QRgb tint, QImage::Format format)
    : m_tileset(tileset),
      m_atlas(atlas),
      m_look(look),
      m_detail(detail),
      m_tint(tint),
      m_format(format) {
    m_recent.assign(std::size_t{1} << slotBits, lookUp({}));
}

void SpriteCache::coloursOf(const Cell* first, int stride, std::span<QRgb> colours) {
    for (std::size_t index = 0; index < colours.size(); ++index)
        colours[index] = colourOf(first[index * stride]);
}

SpriteCache::Slot SpriteCache::lookUp(ShownTile tile) {
    auto found = m_prepared.find(tile.bits());
    if (found == m_prepared.end())
        found = m_prepared.emplace(tile.bits(), prepare(tile)).first;
    return {tile, found->second.colour, &found->second};
}

TileSprites SpriteCache::prepare(ShownTile tile) const {
    TileSprites prepared;
    if (m_detail.isSampled()) {
        const TileArt art = artOf(m_look.fromAfar(tile.cell()), m_tileset, m_atlas);
        prepared.colour = averageColourOf(tintedPicture(art.pictures.value(0), m_tint));
        // The corners of a diamond's picture are empty, but its neighbours fill them.
        if (const Lattice lattice = m_atlas.lattice(); !lattice.isSquare()) {
            const QSize size = art.pictures.value(0).size();
            prepared.colour = thickened(prepared.colour, 1.0 * size.width() * size.height() /
                                                             lattice.axialToPixels().determinant());
        }
        return prepared;
    }

    TileArt art = artOf(tile, m_tileset, m_atlas);
    // Choosing among variants costs more than drawing a few pixels in which they look alike.
    constexpr int widestPlainCell = 4;
    if (m_detail.level > 0 && m_detail.cellPixels.width() <= widestPlainCell)
        art.pictures = art.pictures.mid(0, 1);
    for (const QImage& picture : std::as_const(art.pictures))
        prepared.sprites.push_back(spriteOf(picture, art.offset));
    if (prepared.sprites.empty())
        prepared.sprites.emplace_back();
    prepared.stepEnds = std::move(art.stepEnds);
    prepared.shape = art.shape;
    return prepared;
}

Sprite SpriteCache::spriteOf(const QImage& picture, QPoint offset) const {
    if (picture.isNull())
        return {};
    QImage image = tintedPicture(picture, m_tint);
    const QRectF reduced = m_detail.fromMap().mapRect(QRectF(offset, picture.size()));
    if (const QSize size = reduced.size().toSize().expandedTo({1, 1}); m_detail.level > 0)
        image = m_atlas.lattice().isSquare()
                    ? image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                    : reducedCutOut(image, size);
    image = image.convertToFormat(m_format);
    // A view into a larger sheet has longer rows than a sprite expects.
    return Sprite(image.bytesPerLine() == image.width() * 4 ? image : image.copy(image.rect()),
                  reduced.topLeft().toPoint());
}

} // namespace tilewright
