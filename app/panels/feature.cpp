#include "app/panels/feature.h"

#include "app/panels/history_panel.h"
#include "app/panels/layer_actions.h"
#include "app/panels/layer_panel.h"
#include "app/panels/object_list.h"
#include "app/panels/renaming.h"
#include "app/panels/stamp_actions.h"
#include "app/panels/terrain_actions.h"
#include "app/panels/terrain_panel.h"
#include "app/panels/type_palette.h"
#include "core/base/tr.h"

namespace tilewright {

void installPanels(Shell& shell) {
    addLayerActions(shell);
    addTerrainActions(shell);
    auto* terrains = new TerrainPanel(shell);
    shell.addDock({"terrains", Tr::tr("Terrains"), DockPlace::Palette}, terrains);
    auto* tiles = new TilePanel(shell);
    addStampActions(shell, *tiles);
    shell.addDock({"tiles", Tr::tr("Tiles"), DockPlace::Palette}, tiles);
    addTypePalette(shell);
    auto* layers = new LayerPanel(shell);
    shell.addDock({"layers", Tr::tr("Layers"), DockPlace::Layers}, layers);
    shell.addDock({"history", Tr::tr("History"), DockPlace::Details, false},
                  new HistoryPanel(shell.workspace()));
    auto* objects = new ObjectList(shell);
    shell.addDock({"objectList", Tr::tr("Object List"), DockPlace::Layers, false}, objects);
    shell.addMapAction({.id = "object.find",
                        .text = Tr::tr("Find Object…"),
                        .icon = "search",
                        .shortcut = Qt::CTRL | Qt::Key_F,
                        .menu = Menu::Select,
                        .group = 20},
                       [&shell, objects](MapSession&) {
                           shell.showDock("objectList");
                           objects->beginSearch();
                       });

    shell.addMapAction(
        {.id = "layer.rename",
         .text = Tr::tr("&Rename Layer"),
         .icon = "rename",
         .menu = Menu::Layer,
         .group = 20,
         .order = -1,
         .enabledWhen = [](const MapSession& session) { return session.layer() != nullptr; }},
        [&shell, layers](MapSession&) {
            shell.showDock("layers");
            layers->renameCurrent();
        });
    shell.addMapAction(
        {.id = "terrain.rename",
         .text = Tr::tr("Re&name Terrain"),
         .icon = "rename",
         .menu = Menu::Terrain,
         .group = 20,
         .order = -1,
         .enabledWhen =
             [](const MapSession& session) { return session.currentTerrain().has_value(); }},
        [&shell, terrains](MapSession&) {
            shell.showDock("terrains");
            terrains->renameCurrent();
        });
    addRenameAction(shell, *layers, *terrains, *tiles);
}

} // namespace tilewright
