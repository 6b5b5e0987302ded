#include "core/formats/rpgmaker/tile_ids.h"

#include "core/base/limits.h"

namespace tilewright::rpgmaker {

std::span<const PlainImage> plainImages(Maker maker) {
    static constexpr std::array<PlainImage, 1> xp{
        {{"Tileset", xpSlots, autotile::xpFirstPlainTileId, {8, limits::sheetRows}}}};
    static constexpr std::array<PlainImage, 5> vx{{{"B", 5, 0, {16, 16}},
                                                   {"C", 6, 256, {16, 16}},
                                                   {"D", 7, 512, {16, 16}},
                                                   {"E", 8, 768, {16, 16}},
                                                   {"A5", 4, 1536, {8, 16}}}};
    return maker == Maker::Xp ? std::span<const PlainImage>(xp) : vx;
}

int terrainCount(Maker maker) {
    return maker == Maker::Xp ? xpSlots : vxKinds;
}

Family familyOfKind(Maker maker, int kind) {
    if (maker == Maker::Xp)
        return Family::Blob;
    if (kind < autotileImages[1].firstKind)
        return kind > 4 && kind % 2 == 1 ? Family::Waterfall : Family::Blob;
    if (kind < autotileImages[3].firstKind)
        return kind < autotileImages[2].firstKind ? Family::Blob : Family::Wall;
    return kind % 16 < 8 ? Family::Blob : Family::Wall;
}

int autotileId(Maker maker, int kind, int shape) {
    constexpr int vxFirstAutotileId = 2048;
    return maker == Maker::Xp ? autotile::xpTileId(kind, shape)
                              : vxFirstAutotileId + kind * autotile::maxShapeCount + shape;
}

std::optional<Cell> cellOfId(Maker maker, int id) {
    if (id == 0)
        return Cell();
    if (const int first = autotileId(maker, 0, 0);
        id >= first && id < autotileId(maker, terrainCount(maker), 0)) {
        const int kind = (id - first) / autotile::maxShapeCount;
        const int shape = (id - first) % autotile::maxShapeCount;
        if (shape >= autotile::tableOf(familyOfKind(maker, kind)).shapeCount)
            return std::nullopt;
        return Cell::ofTerrain(static_cast<TerrainId>(kind), shape);
    }
    const auto images = plainImages(maker);
    for (std::size_t sheet = 0; sheet < images.size(); ++sheet) {
        const PlainImage& image = images[sheet];
        if (id >= image.firstId && id < image.firstId + image.count())
            return Cell::ofTile({static_cast<SheetId>(sheet), image.posOf(id - image.firstId)});
    }
    return std::nullopt;
}

std::optional<int> idOfCell(Maker maker, Cell cell) {
    if (cell.isEmpty())
        return 0;
    if (cell.isTerrain()) {
        const auto kind = static_cast<int>(cell.terrain());
        if (kind >= terrainCount(maker))
            return std::nullopt;
        return autotileId(maker, kind, cell.shape());
    }
    const auto images = plainImages(maker);
    const TileRef tile = cell.tile();
    const auto sheet = static_cast<std::size_t>(tile.sheet);
    if (sheet >= images.size() ||
        !QRect({}, images[sheet].size).contains(tile.pos.column, tile.pos.row))
        return std::nullopt;
    return images[sheet].firstId + images[sheet].numberOf(tile.pos);
}

} // namespace tilewright::rpgmaker
