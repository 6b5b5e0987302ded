#include "core/formats/tiled/parts/sheet_entry.h"

#include "core/art/sheet_image.h"
#include "core/base/tr.h"
#include "core/formats/tiled/document/document.h"
#include "core/formats/tiled/parts/collision_groups.h"
#include "core/formats/tiled/parts/fields.h"
#include "core/formats/tiled/parts/objects.h"
#include "core/formats/tiled/parts/transition_sets.h"
#include "core/io/files.h"

#include <QFileInfo>

namespace tilewright::tiled {
namespace {

Result<void> measureSheet(TileSheet& sheet, const QJsonObject& element, const QString& owner) {
    TW_TRY(checkGrid(sheet.grid, owner));
    const QSize imageSize = imageSizeOf(sheet.image, element);
    if (imageSize.isEmpty())
        TW_TRY(decodeImage(sheet.image));
    TW_TRY(limits::checkImageSize(imageSize.width(), imageSize.height(), sheet.image.path));
    sheet.tileCount = sheet.grid.tilesIn(imageSize);
    if (sheet.tileCount.width() <= limits::sheetColumns &&
        sheet.tileCount.height() <= limits::sheetRows)
        return {};
    return fail(ErrorCode::TooLarge,
                Tr::tr("The tileset “%1” is more than %2 tiles wide or %3 high.")
                    .arg(sheet.name, QString::number(limits::sheetColumns),
                         QString::number(limits::sheetRows)),
                owner);
}

constexpr const char* placeholderKey = "unread";

/// Tile ids count along the columns that the image had when Tiled saved the tileset.
int columnsWhenSaved(const TileSheet& sheet, const QJsonObject& element) {
    const int byWidth =
        sheet.grid.tilesIn({std::clamp(element["imagewidth"].toInt(), 0, limits::imageSide), 0})
            .width();
    const int stated = element["columns"].toInt(byWidth);
    const bool isCredible =
        stated > 0 && stated <= limits::sheetColumns && (byWidth == 0 || byWidth == stated);
    return isCredible ? stated : std::max(1, sheet.tileCount.width());
}

SheetEntry placeholderEntry(const QString& source, const QString& path, QSize tileSize) {
    constexpr int columns = 32;
    return {.sheet = {.name = QFileInfo(path).completeBaseName(),
                      .image = {path},
                      .grid = {tileSize},
                      .tileCount = {columns, limits::sheetRows},
                      .foreign =
                          keep({{"source", source}, {"columns", columns}, {placeholderKey, true}})},
            .externalPath = path,
            .columns = columns};
}

Result<TilePos> placeOfId(const TileSheet& sheet, int columns, const QJsonValue& id,
                          const QString& owner) {
    const int index = id.toInt(-1);
    if (index >= 0 && index / columns < limits::sheetRows)
        return TilePos{index % columns, index / columns};
    return fail(ErrorCode::Malformed,
                Tr::tr("The tileset “%1” has a tile whose number is out of range.").arg(sheet.name),
                owner);
}

Result<void> addTile(TileSheet& sheet, int columns, QJsonObject element, const QString& owner) {
    TW_ASSIGN(const TilePos pos, placeOfId(sheet, columns, element.take("id"), owner));
    TileData& data = sheet.tiles[pos];
    if (sheet.isCollection()) {
        data.image = takeImage(element, owner);
        const auto pixels = [&](const char* key) {
            return std::clamp(element.take(key).toInt(), 0, limits::imageSide);
        };
        const QRect part{pixels("x"), pixels("y"), pixels("width"), pixels("height")};
        data.imageRect = part.isEmpty() ? QRect() : part;
        if (!element.contains("imagewidth") && !data.image.isNull()) {
            const QSize size = imageSizeOf(data.image, element);
            element["imagewidth"] = size.width();
            element["imageheight"] = size.height();
        }
    }
    for (const QJsonValue frame : element.take("animation").toArray()) {
        TW_ASSIGN(const TilePos shown, placeOfId(sheet, columns, frame["tileid"], owner));
        data.animation.append(
            {shown, static_cast<int>(std::max(0.0, bounded(frame["duration"].toDouble())))});
    }
    data.weight = std::max(0.0, bounded(element.take("probability").toDouble(1)));
    data.className = takeTypeName(element);
    data.properties = takeProperties(element, owner);
    // The size of a collection's tile is among what is kept.
    data.foreign = keep(element);
    takeCollision(element, data, sizeOfTile(sheet, pos), owner);
    data.foreign = keep(element);
    return {};
}

Result<SheetEntry> sheetEntryFrom(QJsonObject element, const QString& owner) {
    if (element.value("tiles").isObject() || element.contains("tileproperties"))
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This is the JSON of Tiled before 1.2. Save it with a newer Tiled."),
                    owner);
    SheetEntry entry;
    TileSheet& sheet = entry.sheet;
    sheet.name = element.take("name").toString();
    sheet.className = element.take("class").toString();
    sheet.image = takeImage(element, owner);
    sheet.grid = {{element.take("tilewidth").toInt(), element.take("tileheight").toInt()},
                  element.take("margin").toInt(),
                  element.take("spacing").toInt()};
    int columns = limits::sheetColumns;
    if (sheet.isCollection()) {
        const QSize stated = sheet.grid.tileSize;
        sheet.grid = {stated.expandedTo({1, 1}).boundedTo({limits::tileSide, limits::tileSide})};
        // Its largest image may be larger than any grid of ours.
        if (stated != sheet.grid.tileSize) {
            element["tilewidth"] = stated.width();
            element["tileheight"] = stated.height();
        }
    } else {
        TW_TRY(measureSheet(sheet, element, owner));
        columns = columnsWhenSaved(sheet, element);
        element["columns"] = columns;
    }
    entry.columns = columns;
    sheet.scaleToCell = element.take("tilerendersize") == "grid";
    const QJsonValue offset = element.take("tileoffset");
    sheet.drawOffset = {std::clamp(offset["x"].toInt(), -limits::imageSide, limits::imageSide),
                        std::clamp(offset["y"].toInt(), -limits::imageSide, limits::imageSide)};
    const auto placeOf = [&](int id) {
        const Result<TilePos> pos = placeOfId(sheet, columns, id, owner);
        return pos ? std::optional(*pos) : std::nullopt;
    };
    TW_ASSIGN(entry.sets, takeTransitionSets(element, placeOf, owner));
    sheet.turns = takeTileTurns(element);
    for (const QJsonValue tile : element.take("tiles").toArray())
        TW_TRY(addTile(sheet, columns, tile.toObject(), owner));
    entry.note = takeNote(element);
    sheet.properties = takeProperties(element, owner);
    for (const char* key : {"firstgid", "type", "version", "tiledversion", "editorsettings"})
        element.remove(key);
    element["tilecount"] =
        sheet.isCollection() ? entry.indexCount() : columns * sheet.tileCount.height();
    sheet.foreign = keep(element);
    return entry;
}

} // namespace

int SheetEntry::indexCount() const {
    if (sheet.isCollection())
        return sheet.tiles.isEmpty() ? 0 : collectionNumber(sheet.tiles.lastKey()) + 1;
    return columns * sheet.tileCount.height();
}

std::optional<TilePos> SheetEntry::placeOf(int index) const {
    if (index < 0 || index >= indexCount())
        return std::nullopt;
    if (!sheet.isCollection())
        return TilePos{index % columns, index / columns};
    return sheet.tiles.contains(collectionPos(index)) ? std::optional(collectionPos(index))
                                                      : std::nullopt;
}

Result<SheetEntry> readSheetEntry(const QJsonObject& entry, const QString& mapPath) {
    if (!entry.contains("source"))
        return sheetEntryFrom(entry, mapPath);
    const QString path = pathFromStored(entry["source"].toString(), mapPath);
    TW_ASSIGN(Document document, readDocument(path, DocumentKind::Tileset));
    document.root["source"] = entry["source"].toString().replace(u'\\', u'/');
    TW_ASSIGN(SheetEntry external, sheetEntryFrom(document.root, path));
    external.externalPath = path;
    return external;
}

Result<SheetEntry> openSheetEntry(QJsonObject entry, const Map& map, const QString& mapPath,
                                  Task& task) {
    const QString named = pathFromStored(entry.value("source").toString(), mapPath);
    const std::optional<QString> path = named.isEmpty() ? named : findLinkedFile(named, task);
    if (!path)
        return placeholderEntry(entry.value("source").toString(), named, map.tileSize);
    if (*path != named)
        entry["source"] = pathToStore(*path, mapPath);
    Result<SheetEntry> read = readSheetEntry(entry, mapPath);
    if (!read && !named.isEmpty() && read.error().code != ErrorCode::TooLarge) {
        task.warn(read.error().text());
        return placeholderEntry(entry.value("source").toString(), *path, map.tileSize);
    }
    if (read && !read->sheet.isCollection() && read->columns != read->sheet.tileCount.width())
        task.warn(
            Tr::tr("The image of “%1” has %2 columns of tiles, but had %3 when the tileset was "
                   "saved. Its tiles keep their places in the image.")
                .arg(read->sheet.name, QString::number(read->sheet.tileCount.width()),
                     QString::number(read->columns)));
    return read;
}

bool isPlaceholder(const TileSheet& sheet) {
    return keptIn(sheet.foreign).contains(placeholderKey);
}

void trimPlaceholders(Map& map) {
    for (TileSheet& sheet : map.tileset.sheets) {
        if (!isPlaceholder(sheet))
            continue;
        const int count = std::max(1, farthestTileUsed(map, sheet.id).index + 1);
        const int columns = sheet.tileCount.width();
        sheet.tileCount = {std::min(count, columns), (count + columns - 1) / columns};
    }
}

QString linkedFileOf(const TileSheet& sheet, const QString& mapPath) {
    return pathFromStored(keptIn(sheet.foreign).value("source").toString(), mapPath);
}

FarthestTile farthestTileUsed(const Map& map, SheetId sheet) {
    const int columns = keptIn(map.tileset.sheet(sheet)->foreign).value("columns").toInt();
    FarthestTile farthest;
    const auto note = [&](Cell cell) {
        if (const TileRef tile = cell.tile(); cell.isTile() && tile.sheet == sheet)
            farthest = {std::max(farthest.column, tile.pos.column),
                        std::max(farthest.index, tile.pos.row * columns + tile.pos.column)};
    };
    for (const Layer& layer : map.layers) {
        if (const auto* grid = layer.as<GridLayer>())
            grid->cells.forEachFilledCell([&](CellPos, Cell cell) { note(cell); });
        if (const auto* content = layer.as<ObjectLayer>()) {
            for (const MapObject& object : content->objects)
                note(object.tile);
        }
    }
    return farthest;
}

TilePos placeWhenRead(const TileSheet& sheet, int index) {
    const int columns = std::max(1, keptIn(sheet.foreign).value("columns").toInt());
    return sheet.isCollection() ? collectionPos(index) : TilePos{index % columns, index / columns};
}

} // namespace tilewright::tiled
