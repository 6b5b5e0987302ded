#include "core/import/atlas/reading_blocks.h"

#include "core/import/detect/animation_frames.h"

#include <cmath>

namespace tilewright {
namespace {

QList<std::pair<TilePos, autotile::Mask>> sortedPlaces(const FoundTerrain& terrain) {
    QList<std::pair<TilePos, autotile::Mask>> places;
    for (const LayoutSlot& slot : terrain.tiles())
        places.emplace_back(slot.pos, slot.mask);
    std::ranges::sort(places);
    return places;
}

SheetBlock blockOfTiles(Family family, QList<LayoutSlot> tiles) {
    QRect bounds;
    for (const LayoutSlot& slot : tiles)
        bounds |= QRect(slot.pos.column, slot.pos.row, 1, 1);
    for (LayoutSlot& slot : tiles)
        slot.pos = slot.pos + TilePos{-bounds.x(), -bounds.y()};
    SheetBlock own{{customLayoutKey, {}, family, Assembly::Tiles, bounds.size(), tiles},
                   {bounds.x(), bounds.y()}};
    for (const SheetLayout& layout : sheetLayouts()) {
        SheetBlock known{layout, own.origin};
        if (layout.family == family && layout.assembly == Assembly::Tiles &&
            layout.size == bounds.size() && sortedPlaces({known}) == sortedPlaces({own}))
            return known;
    }
    return own;
}

/// Whether `next` has the same shapes in the same places as `first`, so many frames on.
bool follows(const FoundTerrain& first, const FoundTerrain& next, int frames) {
    const TilePos step = first.block.layout.frameStep();
    Pieces moved = withoutVariants(piecesOfTerrain(first));
    const Pieces there = piecesOfTerrain(next);
    const auto same = std::ranges::count_if(moved, [&](const Piece& piece) {
        const Piece later{piece.pos + TilePos{frames * step.column, frames * step.row}, piece.mask};
        return std::ranges::find(there, later) != there.end();
    });
    return 4 * same > 3 * std::ssize(moved);
}

} // namespace

FoundTerrain terrainOfReading(const TileLooks& looks, const Reading& reading) {
    const Family family = familyOf(reading.pieces);
    const int shown = family == Family::Corner ? ~autotile::allSides
                      : family == Family::Edge ? autotile::allSides
                                               : autotile::surrounded;
    QList<LayoutSlot> tiles;
    std::set<std::pair<std::size_t, autotile::Mask>> pictures;
    for (const Piece& piece : reading.pieces) {
        if (pictures.emplace(looks.at(piece.pos).hash, piece.mask).second)
            tiles.append(
                {piece.pos, SlotRole::Shape, static_cast<autotile::Mask>(piece.mask & shown)});
    }
    if (const auto background =
            family == Family::Corner ? backgroundOf(looks, reading.pieces) : std::nullopt)
        tiles.append({*background, SlotRole::Shape, 0});
    return {blockOfTiles(family, tiles), 1 / (1 + std::exp(-sureness(reading))), !isSure(reading)};
}

Pieces piecesOfTerrain(const FoundTerrain& terrain) {
    Pieces pieces;
    for (const LayoutSlot& slot : terrain.tiles()) {
        if (terrain.family() != Family::Corner)
            pieces.push_back({slot.pos, slot.mask});
        else if (slot.mask != 0)
            pieces.push_back({slot.pos, blobMaskOfCorners(slot.mask)});
    }
    return pieces;
}

QList<FoundTerrain> joinFrames(QList<FoundTerrain> terrains, const QImage& image,
                               const SheetGrid& grid, std::optional<int> frames) {
    // Two blocks that look alike are more often two kinds of one ground.
    constexpr int fewestFrames = 3;
    TileSampler sampler(image, grid);
    for (qsizetype index = 0; index < terrains.size() && frames != 1; ++index) {
        for (const bool isStacked : {false, true}) {
            FoundTerrain first = terrains[index];
            if (isStacked) {
                first.block.layout.key = customLayoutKey;
                first.block.layout.framesStacked = true;
            }
            const int most = frames ? *frames : framesFrom(first.block, sampler);
            QList<FoundTerrain> later;
            while (later.size() + 1 < most) {
                const auto next = std::ranges::find_if(terrains, [&](const FoundTerrain& other) {
                    return follows(first, other, static_cast<int>(later.size()) + 1);
                });
                if (next == terrains.end())
                    break;
                later.append(*next);
            }
            first.block.frames = static_cast<int>(later.size()) + 1;
            if (first.block.frames < frames.value_or(fewestFrames) ||
                !QRect({}, sampler.tileCount()).contains(first.block.extent()))
                continue;
            terrains[index] = first;
            terrains.removeIf([&](const FoundTerrain& other) { return later.contains(other); });
            break;
        }
    }
    return terrains;
}

} // namespace tilewright
