#pragma once

#include "core/render/animation_clock.h"
#include "core/render/cell_art.h"
#include "core/render/detail.h"
#include "core/render/sprite.h"

#include <unordered_map>

namespace tilewright {

/// One value of a cell, prepared for one detail and tint.
struct CellSprites {
    const Sprite& at(std::uint32_t seed, CellPos pos, AnimationClock& clock) const {
        if (sprites.size() == 1)
            return sprites.front();
        const std::size_t variant =
            sprites.size() > stepEnds.size() ? shape->variantAt(seed, pos) : 0;
        return sprites[variant * stepEnds.size() + clock.stepOf(stepEnds)];
    }

    /// As in `CellArt`, but never empty.
    std::vector<Sprite> sprites;
    std::vector<qint64> stepEnds;
    const ShapePictures* shape = nullptr;
    Sprite overhang;
    /// What the cell looks like from afar, premultiplied.
    QRgb colour = 0;
    bool dualGrid = false;
};

/// Prepares each cell value when it is first met. For one thread; the tileset and the atlas must
/// outlive it.
class SpriteCache {
public:
    SpriteCache(const Tileset& tileset, const TileAtlas& atlas, Detail detail, QRgb tint,
                QImage::Format format);

    const CellSprites& spritesOf(Cell cell) { return *slotOf(cell).sprites; }
    QRgb colourOf(Cell cell) { return slotOf(cell).colour; }
    /// Of every `stride`th cell from `first` on.
    void coloursOf(const Cell* first, int stride, std::span<QRgb> colours);

private:
    struct Slot {
        Cell cell;
        QRgb colour = 0;
        const CellSprites* sprites = nullptr;
    };
    static constexpr int slotBits = 12;

    const Slot& slotOf(Cell cell) {
        Slot& slot = m_recent[cell.bits() * 0x9e3779b1U >> (32 - slotBits)];
        if (slot.cell != cell) [[unlikely]]
            slot = lookUp(cell);
        return slot;
    }
    Slot lookUp(Cell cell);
    CellSprites prepare(Cell cell) const;
    Sprite spriteOf(const QImage& picture, QPoint offset) const;

    const Tileset& m_tileset;
    const TileAtlas& m_atlas;
    Detail m_detail;
    QRgb m_tint;
    QImage::Format m_format;
    std::unordered_map<std::uint32_t, CellSprites> m_prepared;
    /// Spares the hash map's cost on nearly every cell.
    std::vector<Slot> m_recent;
};

} // namespace tilewright
