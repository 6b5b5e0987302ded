#include "core/formats/rpgmaker/export/export_sheets.h"

#include "core/art/sheet_image.h"
#include "core/edit/tileset/swatches.h"
#include "core/formats/exporting/export_atlas.h"
#include "core/formats/rpgmaker/tile_ids.h"
#include "core/import/sheet_conversion.h"
#include "core/look/layer_usage.h"

namespace tilewright::rpgmaker {
namespace {

/// One block of the terrain for each of `frames`, where the layout puts successive frames.
Result<QImage> blockOfFrames(const Terrain& terrain, const SheetLayout& layout,
                             const QList<int>& frames, int tileSide) {
    const QSize size = layout.sizeWithFrames(static_cast<int>(frames.size())) * tileSide;
    TW_TRY(limits::checkImageSize(size.width(), size.height(), terrain.art.image.path));
    QImage block = blankImage(size);
    if (isSwatch(terrain)) {
        block.fill(terrain.swatch.value_or(0));
        return block;
    }
    TW_ASSIGN(const QImage all, convertTerrain(terrain, layout, {tileSide, tileSide}));
    const QPoint step = QPoint(layout.frameStep().column, layout.frameStep().row) * tileSide;
    for (int index = 0; index < frames.size(); ++index)
        copyPixels(all, {step * frames[index], layout.size * tileSide}, block, step * index);
    return block;
}

Result<void> drawTerrain(QMap<int, QImage>& images, const Terrain& terrain, int kind, Maker maker,
                         int tileSide) {
    if (maker == Maker::Xp) {
        const QString layout = terrain.art.layout == singleLayoutKey ? terrain.art.layout : "xp";
        TW_ASSIGN(const QImage block,
                  blockOfFrames(terrain, *findLayout(layout), terrain.playedFrames(), tileSide));
        images[kind] = block;
        return {};
    }
    int slot = std::ssize(autotileImages) - 1;
    while (kind < autotileImages[slot].firstKind)
        --slot;
    const SheetContainer& container = *findContainer(autotileImages[slot].container);
    const SheetBlock place =
        container.blocksWithin(container.size).at(kind - autotileImages[slot].firstKind);
    QList<int> frames;
    for (int frame = 0; frame < place.frames; ++frame)
        frames.append(frame * terrain.art.frames / place.frames);
    TW_ASSIGN(const QImage block, blockOfFrames(terrain, place.layout, frames, tileSide));
    if (!images.contains(slot))
        images[slot] = blankImage(container.size * tileSide);
    copyPixels(block, block.rect(), images[slot], place.extent().topLeft() * tileSide);
    return {};
}

Result<void> drawPlainTiles(QMap<int, QImage>& images, const Map& map, const ExportPlan& plan,
                            Maker maker, int tileSide) {
    const SheetGrid grid{{tileSide, tileSide}};
    const LayerUsage usage = usageOf(map.layers);
    Map sheetsInUse{.tileSize = map.tileSize, .tileset = {.sheets = map.tileset.sheets}};
    sheetsInUse.tileset.sheets.removeIf(
        [&](const TileSheet& sheet) { return !usage.holds(sheet.id); });
    const auto atlas = TileAtlas::build(sheetsInUse);
    if (!atlas->problems().isEmpty())
        return tl::make_unexpected(atlas->problems().first());
    // XP cannot run a map whose tileset has no image.
    if (maker == Maker::Xp)
        images[xpSlots] = blankImage(
            QSize(8, std::max(1, static_cast<int>(plan.tileIds.size() + 7) / 8)) * tileSide);
    for (const PlainUse& use : plan.tileIds.keys()) {
        const Cell cell = Cell::fromBits(use.first);
        const TileRef target = cellOfId(maker, plan.tileIds[use])->tile();
        const PlainImage& plain = plainImages(maker)[static_cast<std::size_t>(target.sheet)];
        if (!images.contains(plain.slot))
            images[plain.slot] = blankImage(plain.size * tileSide);
        if (const QImage tile = atlas->tile(cell.tile()); !tile.isNull())
            copyPixels(scaledTile(flippedImage(tile, cell.flips()), grid.tileSize),
                       {{}, grid.tileSize}, images[plain.slot],
                       grid.tileRect(target.pos).topLeft());
    }
    return {};
}

} // namespace

Result<QMap<int, QImage>> drawSheets(const Map& map, ExportPlan& plan, Maker maker, int tileSide) {
    const LayerUsage usage = usageOf(map.layers);
    QMap<int, QImage> images;
    for (const TerrainId id : plan.kinds.keys()) {
        const Result<void> drawn =
            drawTerrain(images, *map.tileset.terrain(id), plan.kinds[id], maker, tileSide);
        if (usage.holds(id))
            TW_TRY(drawn);
        else if (!drawn)
            plan.kinds.remove(id);
    }
    TW_TRY(drawPlainTiles(images, map, plan, maker, tileSide));
    return images;
}

} // namespace tilewright::rpgmaker
