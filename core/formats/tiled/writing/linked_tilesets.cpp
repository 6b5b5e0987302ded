#include "core/formats/tiled/writing/linked_tilesets.h"

#include "core/formats/tiled/parts/fields.h"
#include "core/formats/tiled/parts/sheet_entry.h"
#include "core/formats/tiled/parts/transition_sets.h"
#include "core/formats/tiled/types/type_saving.h"

namespace tilewright::tiled {

LinkState linkStateOf(const Map& map, const TileSheet& sheet, const QString& mapPath) {
    const QString source = keptIn(sheet.foreign).value("source").toString();
    if (source.isEmpty() || isPlaceholder(sheet))
        return LinkState::Broken;
    Result<SheetEntry> stored = readSheetEntry({{"source", source}}, mapPath);
    if (!stored)
        return LinkState::Broken;
    const bool isRenumbered =
        !sheet.isCollection() && stored->columns != stored->sheet.tileCount.width();
    if (isRenumbered && farthestTileUsed(map, sheet.id).column >= stored->columns)
        return LinkState::Broken;
    stored->sheet.id = sheet.id;
    const auto setsOf = [&](const Tileset& tileset, SheetId id) {
        QJsonObject element;
        putTransitionSets(element, tileset, id, collectionNumber, mapPath);
        return element;
    };
    if (stored->sheet == sheet && setsOf(stored->sets, {}) == setsOf(map.tileset, sheet.id))
        return LinkState::Same;
    const auto isEmbedded = [](const auto& owner) { return !owner.image.embedded.isEmpty(); };
    return isRenumbered || isEmbedded(sheet) || std::ranges::any_of(sheet.tiles, isEmbedded)
               ? LinkState::Broken
               : LinkState::Differs;
}

QStringList differingTilesetFiles(const Map& map, const QString& mapPath) {
    QStringList files;
    for (const TileSheet& sheet : map.tileset.sheets) {
        if (linkStateOf(map, sheet, mapPath) == LinkState::Differs)
            files.append(linkedFileOf(sheet, mapPath));
    }
    if (const QString project = differingProject(map, mapPath); !project.isEmpty())
        files.append(project);
    return files;
}

} // namespace tilewright::tiled
