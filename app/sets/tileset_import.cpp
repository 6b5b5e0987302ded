#include "app/sets/tileset_import.h"

#include "core/base/tr.h"
#include "core/edit/tileset/tileset_adoption.h"
#include "core/formats/tileset_formats.h"

#include <QFileInfo>

namespace tilewright {
namespace {

/// A map that nothing has been put in yet takes the size of the tileset's tiles.
Map mapToImportInto(const MapSession* session, const Tileset& tileset) {
    Map map = session ? session->map() : Map::blank({64, 64});
    const bool isBare = map.tileset.terrains.isEmpty() && map.tileset.sheets.isEmpty() &&
                        map.layers.size() == 1 && map.layers.first().as<GridLayer>();
    if (isBare && !tileset.sheets.isEmpty() && !tileset.sheets.first().isCollection())
        map.tileSize =
            tileset.sheets.first().grid.tileSize.boundedTo({limits::tileSide, limits::tileSide});
    return map;
}

void addToCurrentMap(Shell& shell, const Tileset& tileset, const QString& path) {
    const Map before = mapToImportInto(shell.session(), tileset);
    Map map = before;
    const Result<Renumbering> added = addTileset(map, tileset);
    if (!added)
        return shell.showError(added.error());
    MapSession& session = shell.session() ? *shell.session() : shell.workspace().open(before);
    session.document().commit(Tr::tr("Import %1").arg(QFileInfo(path).fileName()), map);
    if (session.map().tileset != map.tileset)
        return;
    if (!added->terrains.empty())
        session.setCurrentTerrain(added->terrains.begin()->second);
    else if (!added->sheets.empty())
        session.setStamp(Stamp::of(Cell::ofTile({added->sheets.begin()->second, {}})));
    shell.showDock(added->terrains.empty() ? "tiles" : "terrains");
}

void importTilesetFile(Shell& shell, const QString& path) {
    shell.runJob(
        Tr::tr("Import %1").arg(QFileInfo(path).fileName()), &shell,
        [path](Task& task) { return readImportedTileset(path, task); },
        [&shell, path](const Tileset& tileset) { addToCurrentMap(shell, tileset, path); });
}

} // namespace

void installTilesetImport(Shell& shell) {
    shell.addFileOpener(
        {isImportedTileset, [&shell](const QString& path) { importTilesetFile(shell, path); }, 1});
    shell.addAction({.id = "tileset.import",
                     .text = Tr::tr("Import &Tileset…"),
                     .menu = Menu::File,
                     .group = 30,
                     .order = 1,
                     .hint = Tr::tr("Adds a tileset that was made in another editor.")},
                    [&shell] {
                        const QString filter = Tr::tr("Tilesets") + " (*." +
                                               importedTilesetExtensions().join(" *.") + ')';
                        for (const QString& path :
                             shell.chooseFilesToOpen({Tr::tr("Import Tileset"), {filter}}))
                            importTilesetFile(shell, path);
                    });
}

} // namespace tilewright
