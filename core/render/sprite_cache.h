#pragma once

#include "core/look/look.h"
#include "core/render/animation_clock.h"
#include "core/render/detail.h"
#include "core/render/sprite.h"

#include <unordered_map>

namespace tilewright {

/// One tile, prepared for one detail and tint.
struct TileSprites {
    const Sprite& at(std::uint32_t seed, CellPos pos, AnimationClock& clock) const {
        if (sprites.size() == 1)
            return sprites.front();
        const std::size_t variant =
            sprites.size() > stepEnds.size() ? shape->variantAt(seed, pos) : 0;
        return sprites[variant * stepEnds.size() + clock.stepOf(stepEnds)];
    }

    /// As in `TileArt`, but never empty.
    std::vector<Sprite> sprites;
    std::vector<qint64> stepEnds;
    const ShapePictures* shape = nullptr;
    /// What the cell looks like from afar, premultiplied.
    QRgb colour = 0;
};

/// Prepares each tile when it is first met. For one thread; what it is given must outlive it.
class SpriteCache {
public:
    SpriteCache(const Tileset& tileset, const TileAtlas& atlas, const Look& look, Detail detail,
                QRgb tint, QImage::Format format);

    const TileSprites& spritesOf(ShownTile tile) { return *slotOf(tile).sprites; }
    QRgb colourOf(Cell cell) { return slotOf(ShownTile(cell)).colour; }
    /// Of every `stride`th cell from `first` on.
    void coloursOf(const Cell* first, int stride, std::span<QRgb> colours);

private:
    struct Slot {
        ShownTile tile;
        QRgb colour = 0;
        const TileSprites* sprites = nullptr;
    };
    static constexpr int slotBits = 12;

    const Slot& slotOf(ShownTile tile) {
        Slot& slot = m_recent[tile.bits() * 0x9e3779b1U >> (32 - slotBits)];
        if (slot.tile != tile) [[unlikely]]
            slot = lookUp(tile);
        return slot;
    }
    Slot lookUp(ShownTile tile);
    TileSprites prepare(ShownTile tile) const;
    Sprite spriteOf(const QImage& picture, QPoint offset) const;

    const Tileset& m_tileset;
    const TileAtlas& m_atlas;
    const Look& m_look;
    Detail m_detail;
    QRgb m_tint;
    QImage::Format m_format;
    std::unordered_map<std::uint32_t, TileSprites> m_prepared;
    /// Spares the hash map's cost on nearly every cell.
    std::vector<Slot> m_recent;
};

} // namespace tilewright
