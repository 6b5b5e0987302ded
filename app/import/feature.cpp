#include "app/import/feature.h"

#include "app/import/frame_following.h"
#include "app/import/importer.h"
#include "app/import/sheet_writing.h"
#include "core/art/relinking.h"
#include "core/art/sheet_image.h"
#include "core/base/tr.h"
#include "core/edit/tileset/swatches.h"

#include <QFileInfo>

namespace tilewright {
namespace {

FileRequest imageRequest(const QString& title) {
    return {title, {imageFilter(), Tr::tr("All files") + " (*)"}};
}

bool currentTerrainHasSheet(const MapSession& session) {
    const std::optional<TerrainId> terrain = session.currentTerrain();
    return terrain && session.map().tileset.setWithColor(*terrain) < 0;
}

bool currentTerrainHasArt(const MapSession& session) {
    const std::optional<TerrainId> id = session.currentTerrain();
    const Terrain* terrain = id ? session.map().tileset.terrain(*id) : nullptr;
    return terrain && !terrain->isSetColor && !isSwatch(*terrain);
}

void locateSheet(Shell& shell, MapSession& session) {
    const QStringList missing = missingImages(session.map());
    if (missing.isEmpty()) {
        shell.showInfo(Tr::tr("No image is missing."));
        return;
    }
    const QString found = shell.chooseFileToOpen(
        imageRequest(Tr::tr("Locate %1").arg(QFileInfo(missing[0]).fileName())));
    if (!found.isEmpty())
        session.document().edit(Tr::tr("Locate Sheet"),
                                [&](Map& map) { relinkImages(map, missing[0], found); });
}

} // namespace

void installImport(Shell& shell) {
    installFrameFollowing(shell);
    auto* importer = new Importer(shell);
    shell.addFileOpener(
        {[](const QString& path) { return QFileInfo(path).isDir() || isImageFile(path); },
         [importer](const QString& path) { importer->open(path); }, -1});
    shell.addAction({.id = "sheet.import",
                     .text = Tr::tr("&Import Sheet…"),
                     .icon = "import",
                     .shortcut = QKeySequence("Ctrl+I"),
                     .menu = Menu::File,
                     .group = 30},
                    [&shell, importer] {
                        for (const QString& path :
                             shell.chooseFilesToOpen(imageRequest(Tr::tr("Import Sheet"))))
                            importer->open(path);
                    });
    shell.addAction({.id = "sheet.importFolder",
                     .text = Tr::tr("Import Fol&der of Art…"),
                     .icon = "folder",
                     .menu = Menu::File,
                     .group = 30},
                    [&shell, importer] {
                        if (const QString path =
                                shell.chooseFolder({Tr::tr("Import Folder of Art")});
                            !path.isEmpty())
                            importer->open(path);
                    });
    shell.addAction({.id = "sheet.template",
                     .text = Tr::tr("Save a Sheet &Template…"),
                     .menu = Menu::Terrain,
                     .group = 10},
                    [&shell] { saveSheetTemplate(shell); });
    shell.addMapAction(
        {.id = "sheet.locate",
         .text = Tr::tr("Locate &Missing Sheet…"),
         .icon = "search",
         .menu = Menu::Terrain,
         .group = 10,
         .enabledWhen =
             [](const MapSession& session) { return !session.atlas()->problems().isEmpty(); }},
        [&shell](MapSession& session) { locateSheet(shell, session); });
    shell.addMapAction({.id = "sheet.replace",
                        .text = Tr::tr("Replace &Sheet…"),
                        .icon = "refresh",
                        .menu = Menu::Terrain,
                        .group = 20,
                        .enabledWhen = currentTerrainHasSheet},
                       [&shell, importer](MapSession& session) {
                           const QString path =
                               shell.chooseFileToOpen(imageRequest(Tr::tr("Replace Sheet")));
                           if (!path.isEmpty())
                               importer->openAsReplacement(path, *session.currentTerrain());
                       });
    shell.addMapAction({.id = "sheet.convert",
                        .text = Tr::tr("Save Sheet as &Another Layout…"),
                        .icon = "export",
                        .menu = Menu::Terrain,
                        .group = 20,
                        .enabledWhen = currentTerrainHasArt},
                       [&shell](MapSession& session) { saveTerrainAsLayout(shell, session); });
}

} // namespace tilewright
