#include "core/art/sprites.h"

#include "core/art/sheet_image.h"
#include "core/art/tile_atlas.h"
#include "core/base/tr.h"

namespace tilewright {
namespace {

Result<SheetId> spriteCollection(Tileset& tileset) {
    for (const TileSheet& sheet : std::as_const(tileset.sheets)) {
        if (sheet.isCollection() && (sheet.name == Tr::tr("Sprites") || sheet.name == u"Sprites"))
            return sheet.id;
    }
    TileSheet sheet;
    sheet.name = Tr::tr("Sprites");
    return tileset.addSheet(sheet);
}

Result<TilePos> tileShowing(TileSheet& sheet, const ImageSource& image, QRect part) {
    for (auto tile = sheet.tiles.cbegin(); tile != sheet.tiles.cend(); ++tile) {
        if (tile->image == image && tile->imageRect == part)
            return tile.key();
    }
    const TilePos pos =
        collectionPos(sheet.tiles.isEmpty() ? 0 : collectionNumber(sheet.tiles.lastKey()) + 1);
    if (pos.row >= limits::sheetRows)
        return fail(ErrorCode::TooLarge, Tr::tr("There is no room for another sprite."));
    sheet.tiles[pos].image = image;
    sheet.tiles[pos].imageRect = part;
    return pos;
}

template <typename Visit>
void forEachPlace(const NamedStamp& stamp, Visit visit) {
    const CellSize size = stamp.size();
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column)
            visit(TilePos{column, row}, stamp.rows[row].value(column));
    }
}

/// The tile at the stamp's top left, if the stamp shows just what that part of its sheet does.
std::optional<TileRef> cornerInSheet(const NamedStamp& stamp, const TileAtlas& atlas) {
    std::optional<TileRef> corner;
    forEachPlace(stamp, [&](TilePos place, Cell cell) {
        if (!corner && cell.isTile())
            corner = {cell.tile().sheet, cell.tile().pos + TilePos{-place.column, -place.row}};
    });
    bool isSame = corner && corner->pos.column >= 0 && corner->pos.row >= 0;
    forEachPlace(stamp, [&](TilePos place, Cell cell) {
        if (!isSame)
            return;
        const TileRef there{corner->sheet, corner->pos + place};
        const QImage picture = atlas.tile(there);
        isSame = !picture.isNull() && (cell.isTile() ? cell == Cell::ofTile(there)
                                                     : isTransparent(picture, picture.rect()));
    });
    return isSame ? corner : std::nullopt;
}

/// The first animation among the tiles moves the whole picture, as the frames of a file do.
SpritePicture partOfSheet(const TileSheet& sheet, QRect tiles) {
    const QRect part = sheet.grid.tileRect({tiles.left(), tiles.top()}) |
                       sheet.grid.tileRect({tiles.right(), tiles.bottom()});
    SpritePicture picture{sheet.image, {}};
    for (auto tile = sheet.tiles.begin(); tile != sheet.tiles.end() && picture.steps.isEmpty();
         ++tile) {
        if (sheet.image.frames == 1 || !tiles.contains(tile.key().column, tile.key().row))
            continue;
        for (const TileFrame& frame : tile->animation) {
            const QPoint shift = sheet.grid.tileRect(frame.pos).topLeft() -
                                 sheet.grid.tileRect(tile.key()).topLeft();
            picture.steps.append({part.translated(shift), frame.milliseconds});
        }
    }
    if (picture.steps.isEmpty())
        picture.steps = {{part, 0}};
    return picture;
}

} // namespace

Result<TileRef> addSprite(Tileset& tileset, const SpritePicture& picture) {
    TW_ASSIGN(const SheetId id, spriteCollection(tileset));
    TileSheet& sheet = *tileset.editSheet(id);
    QList<TileFrame> animation;
    for (const auto& [part, milliseconds] : picture.steps) {
        TW_ASSIGN(const TilePos pos, tileShowing(sheet, picture.image, part));
        animation.append({pos, milliseconds});
    }
    if (animation.size() > 1)
        sheet.tiles[animation[0].pos].animation = animation;
    return TileRef{id, animation[0].pos};
}

Result<SpritePicture> pictureOfStamp(const NamedStamp& stamp, const Tileset& tileset,
                                     QSize cellSize) {
    Map used;
    forEachPlace(stamp, [&](TilePos, Cell cell) {
        const TileSheet* sheet = cell.isTile() ? tileset.sheet(cell.tile().sheet) : nullptr;
        if (sheet && !used.tileset.sheet(sheet->id))
            used.tileset.sheets.emplace_back(*sheet).scaleToCell = false;
    });
    if (used.tileset.sheets.isEmpty())
        return fail(ErrorCode::InvalidArgument, Tr::tr("Choose a tile in the Tiles panel first."));
    const TileSheet& sheet = used.tileset.sheets.first();
    const CellSize size = stamp.size();
    const QSize each = sheet.isCollection() ? cellSize : sheet.grid.tileSize;
    TW_TRY(limits::checkImageSize(qint64{size.width} * each.width(),
                                  qint64{size.height} * each.height()));
    const auto atlas = TileAtlas::build(used);
    if (const std::optional<TileRef> corner = cornerInSheet(stamp, *atlas);
        corner && !sheet.isCollection() && sheet.grid.spacing == 0)
        return partOfSheet(sheet, {corner->pos.column, corner->pos.row, size.width, size.height});
    const QImage copy = stampImage(stamp, *atlas, each);
    return SpritePicture{embeddedImage(copy), {{copy.rect(), 0}}};
}

QImage stampImage(const NamedStamp& stamp, const TileAtlas& atlas, QSize cellSize) {
    const CellSize size = stamp.size();
    QImage image = blankImage({size.width * cellSize.width(), size.height * cellSize.height()});
    forEachPlace(stamp, [&](TilePos place, Cell cell) {
        const QImage tile =
            cell.isTile() ? flippedImage(atlas.tile(cell.tile()), cell.flips()) : QImage();
        if (size.area() == 1)
            image = tile;
        else if (!tile.isNull())
            copyPixels(scaledTile(tile, cellSize), {{}, cellSize}, image,
                       SheetGrid{cellSize}.tileRect(place).topLeft());
    });
    return image;
}

} // namespace tilewright
