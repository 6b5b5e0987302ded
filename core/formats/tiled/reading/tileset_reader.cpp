#include "core/formats/tiled/reading/tileset_reader.h"

#include "core/art/tile_atlas.h"
#include "core/formats/tiled/parts/fields.h"
#include "core/formats/tiled/parts/sheet_entry.h"

#include <QFileInfo>

namespace tilewright::tiled {

Result<Tileset> readTileset(const QString& path, Task& task) {
    TW_ASSIGN(SheetEntry entry, readSheetEntry({{"source", QFileInfo(path).fileName()}}, path));
    // The map gets a copy, so it has no tie to the file.
    QJsonObject kept = keptIn(entry.sheet.foreign);
    kept.remove("source");
    entry.sheet.foreign = keep(kept);
    entry.sets.sheets = {entry.sheet};
    for (const Error& problem : TileAtlas::build({.tileset = entry.sets})->problems())
        task.warn(problem.text());
    return entry.sets;
}

} // namespace tilewright::tiled
