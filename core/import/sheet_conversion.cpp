#include "core/import/sheet_conversion.h"

#include "core/art/placeholders.h"
#include "core/art/sheet_image.h"
#include "core/art/terrain_pictures.h"
#include "core/base/tr.h"
#include "core/import/sheet_plan.h"

namespace tilewright {
namespace {

int shapeOfSlot(const SheetLayout& layout, const LayoutSlot& slot) {
    return autotile::shapeOf(layout.family, slot.mask, slot.role == SlotRole::Icon);
}

int fillShapeOf(Family family) {
    return autotile::shapeOf(family, autotile::surrounded);
}

/// Makes variants of the tiles in which the terrain's layout shows a shape once more.
Terrain withSpareTiles(Terrain terrain, const QImage& sheet) {
    const SheetLayout* layout = findLayout(terrain.art.layout);
    TerrainArt& art = terrain.art;
    QHash<int, QImage> firstOfShape;
    for (const LayoutSlot& slot : layout ? layout->tiles : QList<LayoutSlot>()) {
        if (slot.role != SlotRole::Shape)
            continue;
        const TilePos pos = art.origin + slot.pos;
        const int shape = shapeOfSlot(*layout, slot);
        const QImage tile = sheet.copy(art.grid.tileRect(pos));
        if (!firstOfShape.contains(shape))
            firstOfShape[shape] = tile;
        // Import has judged an LPC sheet's last row, where artists also put other things.
        const bool isJudged =
            terrain.family == Family::Corner && shape == fillShapeOf(Family::Corner);
        if (!isJudged && tile != firstOfShape[shape] && !isTransparent(tile, tile.rect()) &&
            std::ranges::count(art.tiles, pos, &ShapeTile::pos) == 0)
            art.tiles.append({shape, pos, 1, {}});
    }
    return terrain;
}

/// Another family's fill may be the same one half a tile apart. What sets a variant apart is
/// drawn on that whole, so that a flower in the middle is not cut in four.
Picture variantOnOtherFill(const Picture& variant, const Picture& fill, Picture otherFill) {
    for (int frame = 0; frame < otherFill.frames.size(); ++frame) {
        QImage& result = otherFill.frames[frame];
        for (int y = 0; y < result.height(); ++y) {
            for (int x = 0; x < result.width(); ++x) {
                if (const QRgb pixel = variant.frames[frame].pixel(x, y);
                    pixel != fill.frames[frame].pixel(x, y))
                    result.setPixel(x, y, pixel);
            }
        }
    }
    return otherFill;
}

Result<TerrainPictures> picturesInFamily(const Terrain& given, const QImage& sheet, QSize tileSize,
                                         Family family) {
    const Terrain terrain = withSpareTiles(given, sheet);
    TW_ASSIGN(TerrainPictures pictures, assembleTerrain(terrain, sheet, tileSize, family));
    if (family == terrain.family || terrain.art.tiles.isEmpty())
        return pictures;
    TW_ASSIGN(const TerrainPictures own, assembleTerrain(terrain, sheet, tileSize, terrain.family));
    const QList<Picture>& fills = own.shapes[fillShapeOf(terrain.family)].variants;
    QList<Picture>& converted = pictures.shapes[fillShapeOf(family)].variants;
    // Those of variant blocks come last, and have been converted.
    const qsizetype ofTiles = fills.size() - converted.size();
    for (qsizetype index = 1; index <= ofTiles; ++index)
        converted.append(variantOnOtherFill(fills[index], fills[0], converted[0]));
    return pictures;
}

/// Fills a block's tiles with `pictureOf(shape, variant, frame)`. Where the layout has a shape
/// several times, they count through its variants.
template <typename PictureOf>
void drawBlock(QImage& sheet, QSize tileSize, const SheetBlock& block, PictureOf pictureOf) {
    const SheetLayout& layout = block.layout;
    TilePos origin = block.origin;
    for (int frame = 0; frame < block.frames; ++frame, origin = origin + layout.frameStep()) {
        QHash<int, int> drawn;
        for (const LayoutSlot& slot : layout.tiles) {
            if (slot.role != SlotRole::Shape && slot.role != SlotRole::Icon)
                continue;
            const int shape = shapeOfSlot(layout, slot);
            const QImage tile = pictureOf(shape, drawn[shape]++, frame);
            copyPixels(tile, tile.rect(), sheet,
                       SheetGrid{tileSize}.tileRect(origin + slot.pos).topLeft());
        }
    }
}

Result<QImage> emptySheetFor(const QList<SheetBlock>& blocks, QSize leastTiles, QSize tileSize) {
    TW_TRY(limits::checkTileSize(tileSize.width(), tileSize.height()));
    QRect tiles({}, leastTiles);
    for (const SheetBlock& block : blocks) {
        TW_TRY(checkTileSizeSuits(block.layout, tileSize, {}));
        tiles |= block.extent();
    }
    const QSize size(tiles.width() * tileSize.width(), tiles.height() * tileSize.height());
    TW_TRY(limits::checkImageSize(size.width(), size.height()));
    return blankImage(size);
}

Result<QImage> drawTerrains(const QList<Terrain>& terrains, const QList<SheetBlock>& blocks,
                            QSize leastTiles, QSize tileSize) {
    TW_ASSIGN(QImage sheet, emptySheetFor(blocks, leastTiles, tileSize));
    QImage source;
    for (int index = 0; index < terrains.size(); ++index) {
        const Terrain& terrain = terrains[index];
        if (index == 0 || terrain.art.image != terrains[index - 1].art.image) {
            TW_ASSIGN(source, loadImage(terrain.art.image));
        }
        TW_ASSIGN(const TerrainPictures pictures,
                  picturesInFamily(terrain, source, tileSize, blocks[index].layout.family));
        drawBlock(sheet, tileSize, blocks[index], [&](int shape, int variant, int frame) {
            const QList<Picture>& variants = pictures.shapes[shape].variants;
            const QList<QImage>& frames = variants[variant < variants.size() ? variant : 0].frames;
            return frames[frame % frames.size()];
        });
    }
    return sheet;
}

/// Animated blocks get a row each, so that no neighbour can be taken for a frame.
QList<SheetBlock> blocksInRows(const SheetLayout& layout, const QList<Terrain>& terrains) {
    SheetBlock first{layout, {}, 1};
    for (const Terrain& terrain : terrains)
        first.frames = std::max(first.frames, terrain.art.frames);
    const QSize step = first.extent().size();
    const int count = static_cast<int>(terrains.size());
    const int square = static_cast<int>(std::sqrt(count * step.height() / step.width()));
    const int columns = first.frames > 1 ? 1 : std::clamp(square, 1, count);
    const int rows = (count + columns - 1) / columns;
    return packedBlocks(first, {0, 0, columns * step.width(), rows * step.height()}).first(count);
}

bool hasRoomForVariants(const Terrain& terrain, const SheetLayout& layout) {
    QHash<int, int> pictures;
    for (const ShapeTile& tile : terrain.art.tiles)
        ++pictures[tile.shape];
    for (auto shape = pictures.begin(); shape != pictures.end(); ++shape) {
        const int variants = *shape - (terrain.art.layout == customLayoutKey ? 1 : 0);
        const bool isFill = shape.key() == fillShapeOf(terrain.family);
        const auto places = std::ranges::count_if(layout.tiles, [&](const LayoutSlot& slot) {
            return slot.role == SlotRole::Shape && (isFill || layout.family == terrain.family) &&
                   shapeOfSlot(layout, slot) == (isFill ? fillShapeOf(layout.family) : shape.key());
        });
        if (variants > 0 && variants >= places)
            return false;
    }
    return terrain.art.variantBlocks.isEmpty();
}

/// In order, but an animated terrain takes a block with frames while there is one.
QList<SheetBlock> blocksForFrames(QList<SheetBlock> blocks, const QList<Terrain>& terrains) {
    QList<SheetBlock> chosen;
    for (const Terrain& terrain : terrains) {
        const auto suiting = std::ranges::find_if(blocks, [&](const SheetBlock& block) {
            return terrain.art.frames == 1 ||
                   (block.frames > 1 && (block.layout.family == Family::Waterfall) ==
                                            (terrain.family == Family::Waterfall));
        });
        chosen.append(blocks.takeAt(suiting == blocks.end() ? 0 : suiting - blocks.begin()));
    }
    return chosen;
}

} // namespace

Result<QImage> convertTerrain(const Terrain& terrain, const SheetLayout& to, QSize tileSize) {
    TW_TRY(checkFrames(terrain.art.frames, terrain.art.image.path));
    return drawTerrains({terrain}, {{to, {}, terrain.art.frames}}, {1, 1}, tileSize);
}

Result<QImage> convertTerrains(const QList<Terrain>& terrains, const QString& to) {
    if (terrains.isEmpty())
        return fail(ErrorCode::InvalidArgument, Tr::tr("There is no terrain to redraw."));
    const QSize tileSize = terrains[0].art.grid.tileSize;
    if (const SheetLayout* layout = findLayout(to))
        return drawTerrains(terrains, blocksInRows(*layout, terrains), {1, 1}, tileSize);
    const SheetContainer* container = findContainer(to);
    if (!container)
        return unknownLayout(to);
    const QList<SheetBlock> blocks = container->blocksWithin(container->size);
    if (terrains.size() > blocks.size()) {
        return fail(ErrorCode::TooLarge,
                    Tr::tr("This layout holds at most %1 terrains.").arg(blocks.size()));
    }
    return drawTerrains(terrains, blocksForFrames(blocks, terrains), container->size, tileSize);
}

QString conversionLoss(const QList<Terrain>& terrains, const QString& to) {
    const SheetContainer* container = findContainer(to);
    const SheetLayout* layout = container ? &container->blocks[0].layout : findLayout(to);
    if (!layout)
        return {};
    const QList<SheetBlock> room =
        container ? container->blocksWithin(container->size) : QList<SheetBlock>();
    const QList<SheetBlock> blocks = blocksForFrames(room, terrains.mid(0, room.size()));
    QStringList losses;
    for (int index = 0; index < terrains.size(); ++index) {
        const Terrain& terrain = terrains[index];
        const bool sameFamily = layout->family == terrain.family;
        const auto shapes = std::ranges::count(layout->tiles, SlotRole::Shape, &LayoutSlot::role);
        const bool isComplete = shapes >= std::min(terrain.shapeCount(), autotile::loneTileShape);
        if (terrain.art.layout != layout->key && !(sameFamily && isComplete))
            losses.append(
                Tr::tr("This layout keeps other pieces than the sheet has, so some shapes may "
                       "look different."));
        if (!hasRoomForVariants(terrain, *layout))
            losses.append(Tr::tr("Variants for which this layout has no tile are left out."));
        if (index < blocks.size() && blocks[index].frames < terrain.art.frames)
            losses.append(Tr::tr("Frames for which this layout has no room are left out."));
    }
    losses.removeDuplicates();
    return losses.join(u' ');
}

Result<QImage> sheetTemplate(const QString& key, QSize tileSize) {
    const SheetLayout* layout = findLayout(key);
    const SheetContainer* container = findContainer(key);
    if (!layout && !container)
        return unknownLayout(key);
    const QList<SheetBlock> blocks =
        layout ? QList<SheetBlock>{{*layout, {}, 1}}
               : container->blocksWithin(container->size) + container->extraBlocks;
    TW_ASSIGN(QImage sheet,
              emptySheetFor(blocks, layout ? layout->size : container->size, tileSize));
    QColor color(diagramColor);
    for (const SheetBlock& block : blocks) {
        drawBlock(sheet, tileSize, block, [&](int shape, int, int) {
            return shapeDiagram(block.layout.family, shape, tileSize, color);
        });
        color.setHsv((color.hue() + 47) % 360, color.saturation(), color.value());
    }
    return sheet;
}

} // namespace tilewright
