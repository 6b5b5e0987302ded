#include "core/formats/ldtk/reading/sheet_reader.h"

#include "core/art/sheet_image.h"
#include "core/base/tr.h"
#include "core/formats/ldtk/marks.h"
#include "core/io/paths.h"

namespace tilewright::ldtk {
namespace {

std::optional<TilePos> placeOfTile(const TileNumbering& numbering, int id) {
    const TilePos pos = numbering.posOf(id);
    if (id < 0 || pos.column >= limits::sheetColumns || pos.row >= limits::sheetRows)
        return std::nullopt;
    return pos;
}

void readTileNotes(TileSheet& sheet, const QJsonValue& json, const QString& tagEnum) {
    const TileNumbering numbering = TileNumbering::of(json);
    QMap<TilePos, ValueList> tags;
    for (const QJsonValue tag : json["enumTags"].toArray()) {
        for (const QJsonValue id : tag["tileIds"].toArray()) {
            if (const auto pos = placeOfTile(numbering, id.toInt(-1)))
                tags[*pos].append({tag["enumValueId"].toString(), tagEnum});
        }
    }
    for (const auto [pos, values] : tags.asKeyValueRange())
        sheet.tiles[pos].properties = {{tagsProperty, {values}}};
    for (const QJsonValue note : json["customData"].toArray()) {
        const auto pos = placeOfTile(numbering, note["tileId"].toInt(-1));
        if (pos && !valueNamed(sheet.tiles.value(*pos).properties, dataProperty))
            sheet.tiles[*pos].properties.append({dataProperty, {note["data"].toString()}});
    }
}

ImageSource blankSource(const TileNumbering& numbering) {
    constexpr int longestSide = 2048;
    const QSize count = numbering.count.boundedTo({limits::sheetColumns, limits::sheetRows});
    const QRect last = numbering.grid.tileRect({count.width() - 1, count.height() - 1});
    QImage image(QRect(QPoint(), last.bottomRight()).size().boundedTo({longestSide, longestSide}),
                 QImage::Format_Mono);
    image.setColorTable({0, 0});
    image.fill(0);
    return embeddedImage(image);
}

} // namespace

Result<void> SheetReader::read(const QJsonValue& definitions, int cellSide) {
    for (const QJsonValue json : definitions["tilesets"].toArray()) {
        const TileNumbering numbering = TileNumbering::of(json);
        const QSize tileSize = numbering.grid.tileSize;
        TileSheet sheet{.name = json["identifier"].toString(),
                        .image = {pathFromStored(json["relPath"].toString(), m_path)},
                        .grid = numbering.grid,
                        .tileCount =
                            numbering.count.boundedTo({limits::sheetColumns, limits::sheetRows}),
                        // LDtk draws a tile from its cell's top left, and we from the bottom left.
                        .drawOffset = {0, tileSize.height() - cellSide},
                        .foreign = marked({{"uid", json["uid"]}})};
        QJsonValue tagEnum = itemWith(definitions["enums"], "uid", json["tagsSourceEnumUid"]);
        if (tagEnum.isUndefined())
            tagEnum = itemWith(definitions["externalEnums"], "uid", json["tagsSourceEnumUid"]);
        readTileNotes(sheet, json, typeNameOfEnum(tagEnum["identifier"].toString(), definitions));
        Source source{sheet, numbering, json["cachedPixelData"]["opaqueTiles"].toString()};
        if (!sheet.image.isNull()) {
            const Result<SheetId> id = m_tileset.addSheet(sheet);
            if (!id)
                return fail(id.error().code, id.error().message, m_path);
            source.sheet.id = *id;
            source.isAdded = true;
        }
        m_sources[json["uid"].toInt()] = source;
    }
    return {};
}

SheetReader::Source* SheetReader::sourceOf(const QJsonValue& uid) {
    const auto found = uid.isDouble() ? m_sources.find(uid.toInt()) : m_sources.end();
    return found == m_sources.end() ? nullptr : &found->second;
}

void SheetReader::warnOfAbsentImage(const Source& source) {
    m_task.warn(Tr::tr("The tileset “%1” has no image file, as with the icons built into LDtk. "
                       "Its tiles are kept, but not shown.")
                    .arg(source.sheet.name));
}

bool SheetReader::ensureSheet(Source& source) {
    if (source.isAdded || !source.sheet.image.isNull())
        return source.isAdded;
    warnOfAbsentImage(source);
    source.sheet.image = blankSource(source.numbering);
    if (const Result<SheetId> id = m_tileset.addSheet(source.sheet)) {
        source.sheet.id = *id;
        source.isAdded = true;
    }
    return source.isAdded;
}

Cell SheetReader::tile(const QJsonValue& tilesetUid, int id) {
    Source* source = sourceOf(tilesetUid);
    const auto pos = source ? placeOfTile(source->numbering, id) : std::nullopt;
    return pos && ensureSheet(*source) ? Cell::ofTile({source->sheet.id, *pos}) : Cell();
}

Cell SheetReader::picture(const QJsonValue& rect) {
    Source* source = sourceOf(rect["tilesetUid"]);
    const auto pixels = [&](const char* key) {
        return std::clamp(rect[QLatin1String(key)].toInt(), 0, limits::imageSide);
    };
    const QRect area(pixels("x"), pixels("y"), pixels("w"), pixels("h"));
    if (!source || area.isEmpty() || !ensureSheet(*source))
        return {};
    const SheetGrid& grid = source->sheet.grid;
    const int step = grid.tileSize.width() + grid.spacing;
    const TilePos pos{(area.x() - grid.margin) / step, (area.y() - grid.margin) / step};
    if (grid.tileRect(pos) == area && source->sheet.has(pos) && source->sheet.drawOffset.isNull())
        return Cell::ofTile({source->sheet.id, pos});

    const int uid = rect["tilesetUid"].toInt();
    Cell& known = m_pictures[{uid, area.x(), area.y(), area.width(), area.height()}];
    if (known.isEmpty())
        known = collected(
            {.image = source->sheet.image, .imageRect = area, .foreign = marked({{"uid", uid}})});
    return known;
}

Cell SheetReader::collected(const TileData& picture) {
    if (!m_collection) {
        const Result<SheetId> id = m_tileset.addSheet({.name = "Pictures", .foreign = marked({})});
        if (!id)
            return {};
        m_collection = *id;
    }
    auto& tiles = m_tileset.editSheet(*m_collection)->tiles;
    const TilePos place = collectionPos(static_cast<int>(tiles.size()));
    tiles[place] = picture;
    return Cell::ofTile({*m_collection, place});
}

Cell SheetReader::visiblePicture(const QJsonValue& rect) {
    const Source* source = sourceOf(rect["tilesetUid"]);
    if (!source || !source->sheet.image.path.isEmpty())
        return picture(rect);
    warnOfAbsentImage(*source);
    return {};
}

bool SheetReader::isOpaqueTile(const QJsonValue& tilesetUid, int id) {
    Source* source = sourceOf(tilesetUid);
    const auto pos = source ? placeOfTile(source->numbering, id) : std::nullopt;
    if (!pos)
        return false;
    if (!source->opaqueTiles.isEmpty())
        return id < source->opaqueTiles.size() && source->opaqueTiles.at(id) == u'1';
    if (!source->pixels)
        source->pixels = loadImage(source->sheet.image).value_or(QImage());
    const QRect area = source->sheet.grid.tileRect(*pos);
    return source->pixels->rect().contains(area) && isOpaque(*source->pixels, area);
}

} // namespace tilewright::ldtk
