#include "app/sets/feature.h"

#include "app/sets/set_editor.h"
#include "app/sets/tileset_import.h"
#include "core/base/tr.h"

namespace tilewright {

void installSets(Shell& shell) {
    installTilesetImport(shell);
    shell.addMapAction({.id = "terrain.sets",
                        .text = Tr::tr("Edit T&ransition Sets…"),
                        .icon = "labels",
                        .menu = Menu::Terrain,
                        .group = 30,
                        .hint = Tr::tr("Marks which terrains each tile of a sheet shows.")},
                       [&shell](MapSession&) {
                           auto* editor = shell.window()->findChild<SetEditor*>();
                           (editor ? editor : new SetEditor(shell))->present();
                       });
}

} // namespace tilewright
