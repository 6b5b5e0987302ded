#include "core/formats/tiled/reading/tileset_reader.h"

#include "core/art/tile_atlas.h"
#include "core/base/tr.h"
#include "core/formats/tiled/parts/collision_groups.h"
#include "core/formats/tiled/parts/fields.h"
#include "core/formats/tiled/parts/objects.h"
#include "core/formats/tiled/parts/sheet_entry.h"
#include "core/formats/tiled/parts/templates.h"
#include "core/formats/tiled/types/type_elements.h"
#include "core/formats/tiled/types/type_notes.h"
#include "core/io/paths.h"
#include "core/model/value_walk.h"

#include <QFileInfo>

namespace tilewright::tiled {
namespace {

/// The types of the file's project come along if it uses any.
void addTypesIfUsed(Tileset& tileset, const QString& path, Task& task,
                    const MapObject& object = {}) {
    Tileset typed = tileset;
    addTypesNear(path, typed, task);
    bool isUsed = typed.classType(object.className) != nullptr;
    const auto note = [&](const Value& value, auto...) {
        isUsed = isUsed || typed.classType(value.typeName) || typed.enumType(value.typeName);
    };
    forEachValue(object.properties, note);
    forEachValue({.tileset = tileset}, note);
    for (const TileSheet& sheet : std::as_const(tileset.sheets)) {
        for (const TileData& tile : sheet.tiles)
            isUsed = isUsed || typed.classType(tile.className);
    }
    if (isUsed)
        tileset = typed;
}

/// Its `sets` become the whole tileset.
Result<SheetEntry> readLoneSheet(const QString& path, Task& task) {
    TW_ASSIGN(SheetEntry entry, readSheetEntry({{"source", QFileInfo(path).fileName()}}, path));
    // The map gets a copy, so it has no tie to the file.
    QJsonObject kept = keptIn(entry.sheet.foreign);
    kept.remove("source");
    entry.sheet.foreign = keep(kept);
    entry.sets.sheets = {entry.sheet};
    for (const Error& problem : TileAtlas::build({.tileset = entry.sets})->problems())
        task.warn(problem.text());
    entry.sets.physicsLayers = physicsLayersNamedIn(entry.sets);
    return entry;
}

} // namespace

Result<Tileset> readTileset(const QString& path, Task& task) {
    TW_ASSIGN(SheetEntry entry, readLoneSheet(path, task));
    addTypesIfUsed(entry.sets, path, task);
    return entry.sets;
}

Result<Tileset> readTemplateType(const QString& path, Task& task) {
    TW_ASSIGN(Template stored, Template::load(QFileInfo(path).fileName(), path));
    Tileset tileset;
    Cell tile;
    if (!stored.tileset.isEmpty()) {
        TW_ASSIGN(const SheetEntry entry,
                  readLoneSheet(pathFromStored(stored.tileset, path), task));
        const auto gid = static_cast<Gid>(stored.object.take("gid").toInteger());
        const std::optional<TilePos> pos = entry.placeOf(static_cast<int>(gid & gidNumberBits) - 1);
        if (!pos)
            return fail(ErrorCode::Malformed,
                        Tr::tr("The tileset “%1” has a tile whose number is out of range.")
                            .arg(entry.sheet.name),
                        path);
        tileset = entry.sets;
        tile = Cell::ofTile({entry.sheet.id, *pos}, flipsOf(gid));
    }
    const MapObject model = objectFrom(stored.object, tile, tileset, path);
    addTypesIfUsed(tileset, path, task, model);
    addTemplateType(tileset, model, path);
    return tileset;
}

Result<Tileset> readCustomTypes(const QString& path, Task&) {
    Tileset tileset;
    TW_TRY(addTypesIn(path, tileset));
    if (tileset.enums.isEmpty() && tileset.classes.isEmpty())
        return fail(ErrorCode::Unsupported, Tr::tr("This file holds no custom types of Tiled."),
                    path);
    return tileset;
}

} // namespace tilewright::tiled
