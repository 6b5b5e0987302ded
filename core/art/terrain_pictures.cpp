#include "core/art/terrain_pictures.h"

#include "core/art/corner_art.h"
#include "core/art/layout_table.h"
#include "core/art/shape_recipe.h"
#include "core/art/sheet_image.h"
#include "core/base/tr.h"

#include <QPainter>

namespace tilewright {
namespace {

/// Draws the recipes of one terrain.
class Assembler {
public:
    Assembler(const Terrain& terrain, const SheetLayout& layout, const QImage& sheet, QSize size)
        : m_art(terrain.art),
          m_sheet(sheet),
          m_size(size),
          m_isCustom(terrain.art.layout == customLayoutKey),
          m_isTable(terrain.maker.table && layout.key == u"vx_floor"),
          m_step(m_art.frameStep == TilePos{} && !m_isCustom ? layout.frameStep()
                                                             : m_art.frameStep) {}

    /// Whether the sheet holds these tiles of the block in every frame.
    bool holds(const SheetLayout& layout, TilePos origin) const {
        return std::ranges::all_of(layout.tiles, [&](const LayoutSlot& slot) {
            return holds(ShapeTile{0, origin + slot.pos, 1, listedFrames(slot.pos)});
        });
    }

    bool holds(const ShapeTile& tile) const {
        const QRect tiles({}, m_art.grid.tilesIn(m_sheet.size()));
        for (int frame = 0; frame < m_art.frames; ++frame) {
            const TilePos pos = inFrame(tile.pos, tile.frames, frame);
            if (!tiles.contains(pos.column, pos.row))
                return false;
        }
        return true;
    }

    Picture picture(const ShapeRecipe& recipe, TilePos origin, double weight) const {
        Picture picture{{}, weight};
        for (int frame = 0; frame < m_art.frames; ++frame)
            picture.frames.append(scaledTile(draw(recipe, origin, frame), m_size));
        return picture;
    }

    Picture picture(const ShapeTile& tile) const {
        Picture picture{{}, tile.weight};
        for (int frame = 0; frame < m_art.frames; ++frame) {
            const QRect part = m_art.grid.tileRect(inFrame(tile.pos, tile.frames, frame));
            picture.frames.append(scaledTile(m_sheet.copy(part), m_size));
        }
        return picture;
    }

    /// The lower halves of a table's bottom quarters, at the top of an empty tile.
    QImage overhang(const ShapeRecipe& recipe) const {
        if (!m_isTable)
            return {};
        QImage tile = blankImage(m_art.grid.tileSize);
        for (const int index : {2, 3}) {
            if (const auto& source = recipe.quarters[index].source) {
                const QRect part = sourceRect(*source, m_art.origin, 0);
                copyPixels(m_sheet, part.adjusted(0, part.height() / 2, 0, 0), tile,
                           {quarterRect(tile.rect(), index).x(), 0});
            }
        }
        return scaledTile(tile, m_size);
    }

private:
    QList<TilePos> listedFrames(TilePos pos) const {
        if (!m_isCustom)
            return {};
        const auto tile = std::ranges::find(m_art.tiles, pos, &ShapeTile::pos);
        return tile == m_art.tiles.end() ? QList<TilePos>() : tile->frames;
    }

    TilePos inFrame(TilePos first, const QList<TilePos>& listed, int frame) const {
        return listed.isEmpty() ? first + TilePos{m_step.column * frame, m_step.row * frame}
                                : listed[frame % listed.size()];
    }

    QRect sourceRect(QuarterSource source, TilePos origin, int frame) const {
        const TilePos pos = inFrame(origin + source.tile, listedFrames(source.tile), frame);
        return quarterRect(m_art.grid.tileRect(pos), source.quarter);
    }

    QImage draw(const ShapeRecipe& recipe, TilePos origin, int frame) const {
        QImage tile = blankImage(m_art.grid.tileSize);
        for (int index = 0; index < 4; ++index) {
            const auto& [source, mitre] = recipe.quarters[index];
            if (!source)
                continue;
            const QRect target = quarterRect(tile.rect(), index);
            const QRect part = sourceRect(*source, origin, frame);
            if (m_isTable && source->quarter >= 2 && source->tile.row != 1) {
                // The table top goes on for half of the quarter, and its front is pushed down.
                const QuarterSource top = source->tile.row == 0
                                              ? QuarterSource{{3 - source->quarter, 1}, index}
                                              : QuarterSource{{source->tile.column, 1}, index};
                copyPixels(m_sheet, sourceRect(top, origin, frame), tile, target.topLeft());
                QPainter(&tile).drawImage(target.topLeft() + QPoint(0, part.height() / 2), m_sheet,
                                          part);
                continue;
            }
            copyPixels(m_sheet, part, tile, target.topLeft());
            if (mitre)
                copyMitre(sourceRect(*mitre, origin, frame), mitre->quarter, tile, target);
        }
        return tile;
    }

    void copyMitre(QRect part, int quarter, QImage& tile, QRect target) const {
        const autotile::Quarter& place = autotile::quarters[quarter];
        for (int y = 0; y < part.height(); ++y) {
            const int depth = place.row == 0 ? y : part.height() - 1 - y;
            const int length = depth * part.width() / part.height();
            const QPoint start(place.column == 0 ? 0 : part.width() - length, y);
            copyPixels(m_sheet, QRect(part.topLeft() + start, QSize(length, 1)), tile,
                       target.topLeft() + start);
        }
    }

    const TerrainArt& m_art;
    const QImage& m_sheet;
    QSize m_size;
    bool m_isCustom;
    bool m_isTable;
    TilePos m_step;
};

std::uint8_t opaqueQuartersOf(const QList<Picture>& variants) {
    std::uint8_t opaque = 0;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const auto isOpaqueThere = [quarter](const QImage& frame) {
            // A pixel more, since the quarters of a tile of odd size are cut in two ways.
            return isOpaque(frame, quarterRect(frame.rect(), quarter)
                                           .adjusted(0, 0, frame.width() % 2, frame.height() % 2) &
                                       frame.rect());
        };
        if (std::ranges::all_of(variants, [&](const Picture& variant) {
                return std::ranges::all_of(variant.frames, isOpaqueThere);
            }))
            opaque |= 1 << quarter;
    }
    return opaque;
}

} // namespace

Result<SheetLayout> layoutOf(const Terrain& terrain) {
    const TerrainArt& art = terrain.art;
    if (const SheetLayout* known = findLayout(art.layout))
        return *known;
    if (art.layout != customLayoutKey)
        return unknownLayout(art.layout, art.image.path);
    SheetLayout layout;
    layout.key = art.layout;
    layout.family = art.cornersOnCells ? Family::Corner : terrain.family;
    for (const ShapeTile& tile : art.tiles) {
        if (tile.shape < 0 || tile.shape >= autotile::tableOf(layout.family).shapeCount)
            continue;
        const bool isIcon = tile.shape == autotile::loneTileShape;
        layout.tiles.append({tile.pos, isIcon ? SlotRole::Icon : SlotRole::Shape,
                             autotile::maskOf(layout.family, tile.shape)});
    }
    if (!layout.find(SlotRole::Shape))
        return fail(ErrorCode::Malformed, Tr::tr("The layout shows no shape."), art.image.path);
    return layout;
}

Result<TerrainPictures> assembleTerrain(const Terrain& terrain, const QImage& sheet, QSize tileSize,
                                        Family family) {
    const TerrainArt& art = terrain.art;
    TW_TRY(checkGrid(art.grid, art.image.path));
    TW_TRY(checkFrames(art.frames, art.image.path));
    TW_ASSIGN(SheetLayout layout, layoutOf(terrain));
    const bool isCustom = art.layout == customLayoutKey;
    const TilePos origin = isCustom ? TilePos{} : art.origin;
    const Assembler assembler(terrain, layout, sheet, tileSize);
    if (!assembler.holds(layout, origin)) {
        return fail(ErrorCode::Malformed,
                    Tr::tr("The image is %1x%2, too small for the terrain \"%3\".")
                        .arg(sheet.width())
                        .arg(sheet.height())
                        .arg(terrain.name),
                    art.image.path);
    }
    QList<VariantBlock> variantBlocks = art.variantBlocks;
    variantBlocks.removeIf(
        [&](VariantBlock block) { return !assembler.holds(layout, block.origin); });

    QList<ShapeTile> tiles = family == terrain.family ? art.tiles : QList<ShapeTile>();
    if (art.cornersOnCells && layout.family == Family::Corner) {
        // Other art is cut down to the halves of its tiles that lie over the cells.
        const bool isFull = isFullToEdges(sheet, art.grid, layout, origin);
        tiles.removeIf([isFull](const ShapeTile& tile) { return !isFull || tile.shape == 0; });
        for (ShapeTile& tile : tiles)
            tile.shape =
                autotile::shapeOf(family, cellMaskOf(autotile::maskOf(Family::Corner, tile.shape)));
        layout = isFull ? cellLayoutOf(layout) : layout;
    }

    TerrainPictures pictures;
    for (int shape = 0; shape < autotile::tableOf(family).shapeCount; ++shape) {
        const ShapeRecipe recipe = recipeFor(layout, family, shape);
        ShapePictures shown{{}, recipe.standIn, assembler.overhang(recipe)};
        for (const ShapeTile& tile : std::as_const(tiles)) {
            if (tile.shape == shape && assembler.holds(tile))
                shown.variants.append(assembler.picture(tile));
        }
        if (!isCustom || shown.variants.isEmpty())
            shown.variants.prepend(assembler.picture(recipe, origin, art.weight));
        for (const VariantBlock& block : variantBlocks)
            shown.variants.append(assembler.picture(recipe, block.origin, block.weight));
        shown.opaqueQuarters = opaqueQuartersOf(shown.variants);
        pictures.shapes.append(shown);
    }
    return pictures;
}

} // namespace tilewright
