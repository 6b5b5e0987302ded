#include "core/import/sheet_plan.h"

#include "core/art/sheet_image.h"

#include <QRegion>

namespace tilewright {

int SheetPlan::frames() const {
    int most = 1;
    for (const SheetBlock& block : blocks)
        most = std::max(most, block.frames);
    return most;
}

QRect pixelsOfTiles(const SheetGrid& grid, QRect tiles) {
    return grid.tileRect({tiles.left(), tiles.top()}) |
           grid.tileRect({tiles.right(), tiles.bottom()});
}

QList<SheetBlock> packedBlocks(const SheetBlock& first, QRect tiles) {
    const QSize step = first.extent().size();
    QList<SheetBlock> blocks;
    for (int row = first.origin.row; row + step.height() - 1 <= tiles.bottom();
         row += step.height()) {
        for (int column = first.origin.column; column + step.width() - 1 <= tiles.right();
             column += step.width())
            blocks.append({first.layout, {column, row}, first.frames});
    }
    return blocks;
}

bool isBlankBlock(const QImage& sheet, const SheetGrid& grid, const SheetBlock& block) {
    int shapes = 0;
    int empty = 0;
    for (const LayoutSlot& slot : block.layout.tiles) {
        if (slot.role == SlotRole::Shape) {
            ++shapes;
            empty += isTransparent(sheet, grid.tileRect(block.origin + slot.pos)) ? 1 : 0;
        }
    }
    return 2 * empty > shapes || isFlat(sheet, pixelsOfTiles(grid, block.extent()));
}

QList<TilePos> tilesOfBlocks(const QList<SheetBlock>& blocks) {
    QList<TilePos> tiles;
    for (const SheetBlock& block : blocks) {
        TilePos origin = block.origin;
        for (int frame = 0; frame < block.frames;
             ++frame, origin = origin + block.layout.frameStep()) {
            for (const LayoutSlot& slot : block.layout.tiles)
                tiles.append(origin + slot.pos);
        }
    }
    return tiles;
}

int leftoverTiles(const QImage& sheet, const SheetPlan& plan) {
    const QSize count = plan.grid.tilesIn(sheet.size());
    QRegion rest(QRect({}, count));
    for (const SheetBlock& block : plan.blocks) {
        // An assembled terrain's tiles may lie far apart, with other art between them.
        if (block.layout.key != customLayoutKey) {
            rest -= block.extent();
            continue;
        }
        for (const TilePos tile : tilesOfBlocks({block}))
            rest -= QRect(tile.column, tile.row, 1, 1);
    }
    int tiles = 0;
    for (const QRect& part : rest) {
        for (int row = part.top(); row <= part.bottom(); ++row) {
            for (int column = part.left(); column <= part.right(); ++column)
                tiles += isTransparent(sheet, plan.grid.tileRect({column, row})) ? 0 : 1;
        }
    }
    return tiles;
}

} // namespace tilewright
