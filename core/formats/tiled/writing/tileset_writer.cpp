#include "core/formats/tiled/writing/tileset_writer.h"

#include "core/art/sheet_image.h"
#include "core/base/tr.h"
#include "core/formats/tiled/parts/collision_groups.h"
#include "core/formats/tiled/parts/fields.h"
#include "core/formats/tiled/parts/map_notes.h"
#include "core/formats/tiled/parts/objects.h"
#include "core/formats/tiled/parts/templates.h"
#include "core/formats/tiled/parts/terrain_note.h"
#include "core/formats/tiled/parts/transition_sets.h"
#include "core/formats/tiled/parts/wang_sets.h"
#include "core/formats/tiled/writing/linked_tilesets.h"
#include "core/io/files.h"

#include <QDir>
#include <QScopedValueRollback>

#include <ranges>

namespace tilewright::tiled {
namespace {

int tileIdOf(const ExportAtlas& atlas, TilePos pos) {
    return atlas.isCollection() ? collectionNumber(pos) : pos.row * atlas.columns + pos.column;
}

void putGrid(QJsonObject& element, const SheetGrid& grid) {
    element["tilewidth"] = grid.tileSize.width();
    element["tileheight"] = grid.tileSize.height();
    element["margin"] = grid.margin;
    element["spacing"] = grid.spacing;
}

void putImageSize(QJsonObject& element, QSize size) {
    element["imagewidth"] = size.width();
    element["imageheight"] = size.height();
}

void putAnimationAndWeight(QJsonObject& element, const QList<ExportFrame>& frames, double weight) {
    QJsonArray animation;
    for (const ExportFrame& frame : frames)
        animation.append(QJsonObject{{"tileid", frame.index}, {"duration", frame.milliseconds}});
    if (!animation.isEmpty())
        element["animation"] = animation;
    if (weight != 1)
        element["probability"] = weight;
}

/// The terrain sets that a map of version 1 kept as they were written, following their tiles if the
/// sheet has been widened since.
QJsonArray wangSetsKeptBy(const ExportAtlas& atlas, const QJsonArray& kept) {
    QJsonArray sets;
    for (const QJsonValue value : kept) {
        QJsonObject set = value.toObject();
        QJsonArray tiles;
        for (const QJsonValue entry : value["wangtiles"].toArray()) {
            QJsonObject tile = entry.toObject();
            const int id = std::clamp(entry["tileid"].toInt(), 0, 1 << 20);
            tile["tileid"] = tileIdOf(atlas, placeWhenRead(*atlas.sheet, id));
            tiles.append(tile);
        }
        set["wangtiles"] = tiles;
        sets.append(set);
    }
    return sets;
}

void putDrawOffset(QJsonObject& element, QPoint offset) {
    if (!offset.isNull())
        element["tileoffset"] = QJsonObject{{"x", offset.x()}, {"y", offset.y()}};
}

} // namespace

TilesetWriter::TilesetWriter(const NumberedMap& numbered, QString path, Dialect dialect,
                             const ExportOptions& options, Companions& companions, Task& task)
    : m_tiles(numbered),
      m_path(std::move(path)),
      m_dialect(dialect),
      m_extrude(options.extrude),
      m_links(options.links),
      m_owner(m_path),
      m_companions(companions),
      m_task(task),
      m_gids(numbered.tileCount() + 1) {}

Result<QJsonArray> TilesetWriter::write(const QJsonArray& former) {
    QList<std::pair<Gid, const ExportAtlas*>> written;
    for (const ExportAtlas& atlas : m_tiles.atlases())
        written.append({formerFirstGid(atlas, former), &atlas});
    std::ranges::sort(written, {},
                      [](const auto& entry) { return std::pair(entry.first == 0, entry); });
    QJsonArray tilesets;
    Gid next = 1;
    for (const auto& [formerFirst, atlas] : std::as_const(written)) {
        TW_TRY(m_task.advance(0));
        const Gid first = std::max(next, formerFirst);
        const bool isLinked = atlas->sheet && staysLinked(*atlas->sheet);
        next = first + numberTiles(*atlas, first, isLinked);
        if (atlas->isLeftOut && !(atlas->sheet && isNeeded(*atlas->sheet)))
            continue;
        TW_ASSIGN(QJsonObject element,
                  atlas->sheet ? sheetEntry(*atlas, first, isLinked) : terrainElement(*atlas));
        if (m_dialect == Dialect::Phaser)
            element["name"] = m_names.take(atlas->name);
        element["firstgid"] = qint64{first};
        if (atlas->sheet)
            m_sheetEntries[atlas->sheet->id] = element;
        tilesets.append(element);
    }
    if (std::ranges::equal(m_gids, std::views::iota(Gid{0}, static_cast<Gid>(m_gids.size()))))
        m_gids.clear();
    return tilesets;
}

/// 0 if it was not there.
Gid TilesetWriter::formerFirstGid(const ExportAtlas& atlas, const QJsonArray& former) const {
    const QString path = atlas.sheet ? linkedFileOf(*atlas.sheet, m_path) : QString();
    const auto isNamesake = [&](const ExportAtlas& other) {
        return other.name == atlas.name && other.firstNumber < atlas.firstNumber &&
               (other.sheet ? linkedFileOf(*other.sheet, m_path) : QString()) == path;
    };
    auto earlier = std::ranges::count_if(m_tiles.atlases(), isNamesake);
    for (const QJsonValue entry : former) {
        const QString source = pathFromStored(entry["source"].toString(), m_path);
        if (source == path && (!path.isEmpty() || entry["name"] == atlas.name) && earlier-- == 0)
            return std::clamp<int>(entry["firstgid"].toInt(), 0, gidNumberBits / 2);
    }
    return 0;
}

/// A linked tileset goes on counting by the columns that its file states, which other maps rely on.
int TilesetWriter::numberTiles(const ExportAtlas& atlas, Gid first, bool isLinked) {
    const auto gids = std::span(m_gids).subspan(atlas.firstNumber, atlas.tileCount());
    std::iota(gids.begin(), gids.end(), first);
    if (!isLinked || atlas.isCollection())
        return atlas.tileCount();
    const int columns = keptIn(atlas.sheet->foreign).value("columns").toInt(atlas.columns);
    for (int index = 0; index < atlas.tileCount(); ++index)
        gids[index] = first + index / atlas.columns * columns + index % atlas.columns;
    if (!isPlaceholder(*atlas.sheet))
        return atlas.rows() * columns;
    // Only its used tiles are known to exist, and the next tileset may start right after them.
    return farthestTileUsed(m_tiles.map(), atlas.sheet->id).index + 1;
}

void TilesetWriter::renumber(std::span<Gid> numbers) const {
    if (m_gids.empty())
        return;
    for (Gid& number : numbers)
        number = m_gids[withoutFlips(number)] | (number ^ withoutFlips(number));
}

std::optional<TilesetWriter::External> TilesetWriter::external(const QString& source) const {
    const auto found = m_externals.find(pathFromStored(source, m_path));
    return found == m_externals.end() ? std::nullopt : std::optional(*found);
}

Result<TilesetWriter::External> TilesetWriter::fileOf(const TileSheet& sheet) {
    QJsonObject& entry = m_sheetEntries[sheet.id];
    if (!entry.contains("source")) {
        QJsonObject root = entry;
        root.remove("firstgid");
        root["type"] = "tileset";
        TW_ASSIGN(entry["source"],
                  m_companions.addDocument(m_tiles.atlasOf(sheet.id)->key, "tsx", root, m_task));
    }
    return External{entry.value("source").toString(),
                    static_cast<Gid>(entry.value("firstgid").toInteger())};
}

/// Tiled's own tilesets stay even if unused, since terrains and templates may count on them.
bool TilesetWriter::isNeeded(const TileSheet& sheet) const {
    const auto showsIt = [&](const ClassType& type) {
        const Cell tile = type.object ? type.object->model.tile : Cell();
        return m_dialect != Dialect::Phaser && tile.isTile() && tile.tile().sheet == sheet.id;
    };
    return cameFromTiled(sheet.foreign) ||
           std::ranges::any_of(m_tiles.map().tileset.classes, showsIt);
}

void TilesetWriter::putShapes(QJsonObject& tile, const Collision& shapes, QSize size) const {
    putCollision(tile, m_dialect == Dialect::Phaser ? forMatter(shapes) : shapes, size, m_owner);
}

bool TilesetWriter::keepsImages(const TileSheet& sheet) const {
    return cameFromTiled(sheet.foreign) && m_dialect != Dialect::Phaser &&
           (m_extrude == 0 || sheet.isCollection());
}

bool TilesetWriter::staysLinked(const TileSheet& sheet) const {
    const QString source = keptIn(sheet.foreign).value("source").toString();
    if (source.isEmpty() || m_dialect == Dialect::Phaser)
        return false;
    if (isPlaceholder(sheet))
        return true;
    if (!keepsImages(sheet))
        return false;
    const LinkState state = linkStateOf(m_tiles.map(), sheet, m_path);
    return state == LinkState::Same ||
           (state == LinkState::Differs &&
            m_links.value(linkedFileOf(sheet, m_path)) != LinkChoice::Copy);
}

Result<void> TilesetWriter::updateLinkedFile(const ExportAtlas& atlas) {
    const QString path = linkedFileOf(*atlas.sheet, m_path);
    TW_ASSIGN(const Document former, readDocument(path, DocumentKind::Tileset));
    const QScopedValueRollback owner(m_owner, path);
    TW_ASSIGN(QJsonObject root, sheetElement(atlas));
    root["type"] = "tileset";
    root.insert("editorsettings", former.root["editorsettings"]);
    return m_companions.replaceDocument(former, root);
}

bool TilesetWriter::isNamedByTemplate(const QString& source) const {
    const QJsonObject kept = keptIn(m_tiles.map().foreign).value(keptTemplatesKey).toObject();
    return std::any_of(kept.begin(), kept.end(), [&](const QJsonValue& one) {
        return pathFromStored(Template::fromJson(one).tileset, m_path) ==
               pathFromStored(source, m_path);
    });
}

Result<QJsonObject> TilesetWriter::sheetEntry(const ExportAtlas& atlas, Gid first, bool isLinked) {
    const QString source = keptIn(atlas.sheet->foreign).value("source").toString();
    if (source.isEmpty() || m_dialect == Dialect::Phaser)
        return sheetElement(atlas);
    QString name = source;
    if (isPlaceholder(*atlas.sheet)) {
        if (pathFromStored(source, m_path) != atlas.sheet->image.path)
            name = pathToStore(atlas.sheet->image.path, m_path);
        if (!atlas.sheet->tiles.isEmpty() || !atlas.sheet->properties.isEmpty())
            m_task.warn(
                Tr::tr("%1 could not be read, so changes to its tiles were not saved.").arg(name));
    } else if (isLinked && m_links.value(pathFromStored(source, m_path)) == LinkChoice::Update) {
        if (linkStateOf(m_tiles.map(), *atlas.sheet, m_path) == LinkState::Differs)
            TW_TRY(updateLinkedFile(atlas));
    } else if (!isLinked) {
        m_task.warn(
            Tr::tr("The map has its own copy of %1, which differs or is not found from here.")
                .arg(source));
        TW_ASSIGN(QJsonObject element, sheetElement(atlas));
        // A template can only name a tileset that is a file.
        if (!isNamedByTemplate(source))
            return element;
        element["type"] = "tileset";
        TW_ASSIGN(name, m_companions.addDocument(atlas.key, "tsx", element, m_task));
    }
    m_externals.insert(pathFromStored(source, m_path), {name, first});
    return QJsonObject{{"source", name}};
}

Result<void> TilesetWriter::putAtlasImage(QJsonObject& element, const ExportAtlas& atlas,
                                          int extrude) {
    TW_ASSIGN(const QImage image, atlas.image(extrude));
    TW_ASSIGN(element["image"], m_companions.addImage(atlas.key, image));
    putImageSize(element, image.size());
    putGrid(element, atlas.grid(extrude));
    element["columns"] = atlas.columns;
    element["tilecount"] = atlas.columns * atlas.rows();
    return {};
}

Result<void> TilesetWriter::putLinkedImage(QJsonObject& element, const ImageSource& image,
                                           const TileSheet& sheet) {
    const QString file = linkedFileOf(sheet, m_path);
    const QString named =
        pathFromStored(element.value("image").toString(), file.isEmpty() ? m_path : file);
    TW_ASSIGN(const QString name, m_owner == m_path ? m_companions.linkImage(image, named)
                                                    : pathToStore(image.path, m_owner));
    element["image"] = name;
    putColor(element, "transparentcolor", image.colorKey);
    return {};
}

Result<QJsonObject> TilesetWriter::terrainElement(const ExportAtlas& atlas) {
    const TerrainArt& art = atlas.terrain->art;
    // Saving a map that we exported keeps the extrusion that it has.
    const bool isOwnAtlas = art.image.path == QDir::cleanPath(companionPath(m_path, atlas.key));
    QJsonObject element{{"name", atlas.name}, {"wangsets", QJsonArray{wangSetOf(atlas)}}};
    TW_TRY(
        putAtlasImage(element, atlas, isOwnAtlas && m_extrude == 0 ? art.grid.margin : m_extrude));
    putDrawOffset(element, atlas.drawOffset);
    QJsonArray tiles;
    for (int index = 0; index < atlas.tilesPerFrame(); ++index) {
        const ExportTile& numbered = atlas.tiles[index];
        QJsonObject tile = additionsToTile(*atlas.terrain, index);
        tile["id"] = index;
        putAnimationAndWeight(tile, numbered.animation, numbered.weight);
        if (!tile.contains("objectgroup"))
            putShapes(tile, numbered.collision, atlas.tileSize);
        if (tile.size() > 1)
            tiles.append(tile);
    }
    if (!tiles.isEmpty())
        element["tiles"] = tiles;
    putUnlessEmpty(element, "class", atlas.terrain->className);
    putProperties(element, atlas.terrain->properties, m_path);
    putNote(element, terrainNoteOf(atlas));
    return element;
}

Result<QJsonObject> TilesetWriter::sheetElement(const ExportAtlas& atlas) {
    const TileSheet& sheet = *atlas.sheet;
    QJsonObject element = keptIn(sheet.foreign);
    element.remove("source");
    element["name"] = sheet.name;
    if (keepsImages(sheet) && sheet.scaleToCell)
        element["tilerendersize"] = "grid";
    if (sheet.isCollection()) {
        const QSize stated(element.value("tilewidth").toInt(sheet.grid.tileSize.width()),
                           element.value("tileheight").toInt(sheet.grid.tileSize.height()));
        putGrid(element, {keepsImages(sheet) ? stated : atlas.tileSize});
        element["columns"] = element.value("columns").toInt();
        element["tilecount"] = sheet.tiles.size();
    } else if (keepsImages(sheet)) {
        TW_TRY(putLinkedImage(element, sheet.image, sheet));
        putGrid(element, sheet.grid);
        if (const QSize size = imageSizeOf(sheet.image, element); !size.isEmpty())
            putImageSize(element, size);
        element["columns"] = atlas.columns;
        element["tilecount"] = atlas.tileCount();
    } else {
        TW_TRY(putAtlasImage(element, atlas, m_extrude));
    }
    putDrawOffset(element, sheet.drawOffset);
    if (element.contains("wangsets"))
        element["wangsets"] = wangSetsKeptBy(atlas, element.value("wangsets").toArray());
    QJsonArray tiles;
    for (auto entry = sheet.tiles.begin(); entry != sheet.tiles.end(); ++entry) {
        if (!atlas.isCollection() && entry.key().column >= atlas.columns)
            continue;
        TW_ASSIGN(const QJsonObject tile, tileElement(atlas, entry.key(), entry.value()));
        tiles.append(tile);
    }
    if (!tiles.isEmpty())
        element["tiles"] = tiles;
    putUnlessEmpty(element, "class", sheet.className);
    putProperties(element, sheet.properties, m_owner);
    putTileTurns(element, sheet.turns);
    const auto idOf = [&](TilePos pos) {
        return atlas.indexOf(pos) < 0 ? -1 : tileIdOf(atlas, pos);
    };
    if (atlas.isDerived)
        putNote(element, {{derivedKey, true}});
    else
        putTransitionSets(element, m_tiles.map().tileset, sheet.id, idOf, m_owner);
    return element;
}

Result<QJsonObject> TilesetWriter::tileElement(const ExportAtlas& atlas, TilePos pos,
                                               const TileData& data) {
    const int id = tileIdOf(atlas, pos);
    const ExportTile numbered = atlas.tiles.value(id);
    QJsonObject element = keptIn(data.foreign);
    element["id"] = id;
    const bool keepsImage = keepsImages(*atlas.sheet);
    if (!data.image.isNull() && keepsImage) {
        TW_TRY(putLinkedImage(element, data.image, *atlas.sheet));
        if (const QRect part = data.imageRect; !part.isEmpty()) {
            element["x"] = part.x();
            element["y"] = part.y();
            element["width"] = part.width();
            element["height"] = part.height();
        }
    } else if (atlas.isCollection() && !numbered.image.isNull()) {
        TW_ASSIGN(element["image"],
                  m_companions.addImage(atlas.key + u'-' + QString::number(id), numbered.image));
        putImageSize(element, numbered.image.size());
    }
    const QSize size = keepsImage ? sizeOfTile(*atlas.sheet, pos) : numbered.image.size();
    putShapes(element, keepsImage ? shapesOf(data, size) : numbered.collision, size);
    putAnimationAndWeight(element, numbered.animation, data.weight);
    putUnlessEmpty(element, "type", data.className);
    putProperties(element, data.properties, m_owner);
    return element;
}

} // namespace tilewright::tiled
