#include "core/import/terrain_habits.h"

#include "core/art/corner_art.h"
#include "core/art/layout_table.h"
#include "core/art/sheet_image.h"
#include "core/art/terrain_pictures.h"
#include "core/base/tr.h"
#include "core/collision/collision_edits.h"

namespace tilewright {
namespace {

bool isOpaqueShape(const ShapePictures& shape) {
    return std::popcount(shape.opaqueQuarters) == 4;
}

bool hasGaps(const QImage& picture) {
    int clear = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            clear += qAlpha(picture.pixel(x, y)) == 0 ? 1 : 0;
    }
    return clear * 20 > picture.width() * picture.height();
}

/// The art of the tile that a sheet keeps for the outside, if it has one that is opaque.
std::optional<TerrainArt> outsideTileOf(const Terrain& terrain, const SheetLayout& layout,
                                        const QImage& sheet) {
    const bool isCustom = terrain.art.layout == customLayoutKey;
    for (const LayoutSlot& slot : layout.tiles) {
        const bool isOutside =
            slot.role == SlotRole::Background ||
            (slot.role == SlotRole::Shape && layout.family == Family::Corner && slot.mask == 0);
        const TilePos pos = isCustom ? slot.pos : terrain.art.origin + slot.pos;
        if (isOutside && isOpaque(sheet, terrain.art.grid.tileRect(pos)))
            return TerrainArt{.image = terrain.art.image,
                              .grid = terrain.art.grid,
                              .origin = pos,
                              .frames = terrain.art.frames,
                              .frameStep = terrain.art.frameStep == TilePos{} && !isCustom
                                               ? layout.frameStep()
                                               : terrain.art.frameStep};
    }
    return std::nullopt;
}

/// The same from the far quarters of a dual grid's four outer corners.
TerrainArt outsideOfCorners(const TerrainPictures& pictures, QSize size) {
    QImage tile = blankImage(size);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const int shape =
            autotile::shapeOf(Family::Corner, autotile::quarters[3 - quarter].diagonal);
        const QRect part = quarterRect(tile.rect(), quarter);
        copyPixels(pictures.shapes[shape].variants[0].frames[0], part, tile, part.topLeft());
    }
    return {.image = embeddedImage(tile), .grid = {size}};
}

} // namespace

std::optional<ArtPlace> placeOf(const Terrain& terrain) {
    if (terrain.art.cornersOnCells)
        return ArtPlace::Cells;
    return terrain.family == Family::Corner ? std::optional(ArtPlace::Corners) : std::nullopt;
}

void setPlace(Terrain& terrain, ArtPlace place) {
    if (!placeOf(terrain))
        return;
    terrain.art.cornersOnCells = place == ArtPlace::Cells;
    const Family family = place == ArtPlace::Cells ? Family::Blob : Family::Corner;
    carryCollision(terrain, std::exchange(terrain.family, family), terrain.art.grid.tileSize);
}

ArtPlace fittingPlace(const Terrain& terrain, const QImage& sheet) {
    const Result<SheetLayout> layout = layoutOf(terrain);
    const TilePos origin = terrain.art.layout == customLayoutKey ? TilePos{} : terrain.art.origin;
    return layout && isFullToEdges(sheet, terrain.art.grid, *layout, origin) ? ArtPlace::Cells
                                                                             : ArtPlace::Corners;
}

Meeting fittingMeeting(const Terrain& terrain, const TerrainPictures& pictures) {
    const ShapePictures& fill =
        pictures.shapes[autotile::shapeOf(terrain.family, autotile::surrounded)];
    const bool isWall = terrain.family == Family::Wall || terrain.maker.wallRole != WallRole::None;
    const bool isRaised = hasGaps(fill.variants[0].frames[0]) ||
                          (isWall && std::ranges::all_of(pictures.shapes, isOpaqueShape));
    return isRaised && !pictures.missing ? Meeting::Raised : Meeting::Ground;
}

bool couldMeet(const Map& map, const Terrain& terrain) {
    return terrain.meeting == Meeting::Apart && !terrain.isSetColor &&
           map.conventions->letsTerrainsMeet();
}

QList<Terrain> terrainsThatMeet(const Map& map, const TileAtlas& atlas) {
    QList<Terrain> terrains = map.tileset.terrains;
    for (Terrain& terrain : terrains) {
        if (const TerrainPictures* pictures = atlas.terrain(terrain.id);
            pictures && couldMeet(map, terrain))
            terrain.meeting = fittingMeeting(terrain, *pictures);
    }
    return terrains;
}

std::optional<Terrain> groundDrawnInto(const Terrain& terrain, const QImage& sheet) {
    const QSize size = terrain.art.grid.tileSize;
    const Result<TerrainPictures> pictures = assembleTerrain(terrain, sheet, size, terrain.family);
    const bool isDualGrid = terrain.family == Family::Corner;
    // The first dual-grid shape has none of the terrain, and many sheets lack it.
    if (!pictures || !std::ranges::all_of(pictures->shapes.mid(isDualGrid ? 1 : 0), isOpaqueShape))
        return std::nullopt;
    std::optional<TerrainArt> art = outsideTileOf(terrain, *layoutOf(terrain), sheet);
    if (!art && isDualGrid)
        art = outsideOfCorners(*pictures, size);
    if (!art)
        return std::nullopt;

    Terrain ground{.name = Tr::tr("%1 ground").arg(terrain.name),
                   .art = *art,
                   .meeting = Meeting::Ground,
                   .frameMilliseconds = terrain.frameMilliseconds,
                   .frameOrder = terrain.frameOrder};
    ground.art.layout = isDualGrid ? customLayoutKey : singleLayoutKey;
    // Its texture must lie on the same grid as that around the terrain.
    for (int shape = 1; isDualGrid && shape < terrain.shapeCount(); ++shape)
        ground.art.tiles.append({shape, art->origin});
    ground.family = isDualGrid ? Family::Corner : Family::Blob;
    return ground;
}

} // namespace tilewright
