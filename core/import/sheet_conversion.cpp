#include "core/import/sheet_conversion.h"

#include "core/art/placeholders.h"
#include "core/art/sheet_image.h"
#include "core/art/terrain_pictures.h"
#include "core/base/tr.h"
#include "core/import/sheet_plan.h"

namespace tilewright {
namespace {

/// Fills a block's tiles with `pictureOf(shape, frame)`.
template <typename PictureOf>
void drawBlock(QImage& sheet, QSize tileSize, const SheetBlock& block, PictureOf pictureOf) {
    const SheetLayout& layout = block.layout;
    TilePos origin = block.origin;
    for (int frame = 0; frame < block.frames; ++frame, origin = origin + layout.frameStep()) {
        for (const LayoutSlot& slot : layout.tiles) {
            if (slot.role != SlotRole::Shape && slot.role != SlotRole::Icon)
                continue;
            const QImage tile = pictureOf(
                autotile::shapeOf(layout.family, slot.mask, slot.role == SlotRole::Icon), frame);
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
                  assembleTerrain(terrain, source, tileSize, blocks[index].layout.family));
        drawBlock(sheet, tileSize, blocks[index], [&](int shape, int frame) {
            const QList<QImage>& frames = pictures.shapes[shape].variants[0].frames;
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
    return drawTerrains(terrains, blocks, container->size, tileSize);
}

QString conversionLoss(const QList<Terrain>& terrains, const QString& to) {
    const SheetContainer* container = findContainer(to);
    const SheetLayout* layout = container ? &container->blocks[0].layout : findLayout(to);
    if (!layout)
        return {};
    for (const Terrain& terrain : terrains) {
        const bool sameFamily = layout->family == terrain.family;
        const auto shapes = std::ranges::count(layout->tiles, SlotRole::Shape, &LayoutSlot::role);
        const bool isComplete = shapes >= std::min(terrain.shapeCount(), autotile::loneTileShape);
        if (terrain.art.layout != layout->key && !(sameFamily && isComplete))
            return Tr::tr("This layout keeps other pieces than the sheet has, so some shapes may "
                          "look different.");
    }
    return {};
}

QImage layoutTemplate(const SheetLayout& layout, QSize tileSize) {
    QImage sheet = blankImage(pixelsOfTiles({tileSize}, {{}, layout.size}).size());
    drawBlock(sheet, tileSize, {layout, {}, 1}, [&](int shape, int) {
        return shapeDiagram(layout.family, shape, tileSize, diagramColor);
    });
    return sheet;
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
        drawBlock(sheet, tileSize, block, [&](int shape, int) {
            return shapeDiagram(block.layout.family, shape, tileSize, color);
        });
        color.setHsv((color.hue() + 47) % 360, color.saturation(), color.value());
    }
    return sheet;
}

} // namespace tilewright
