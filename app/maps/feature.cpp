#include "app/maps/feature.h"

#include "app/maps/generator_dialog.h"
#include "app/maps/relocation_commands.h"
#include "app/maps/replace_dialog.h"
#include "app/maps/team_commands.h"
#include "core/base/tr.h"
#include "core/edit/layers/layer_access.h"

#include <QRandomGenerator>

namespace tilewright {
namespace {

void generateOnLayer(Shell& shell, MapSession& session) {
    if (const Result<void> editable =
            checkEditable(session.map(), session.currentLayer(), LayerNeed::Cells))
        GeneratorDialog(shell, session).exec();
    else
        shell.showInfo(editable.error().text());
}

void generateLandscape(Shell& shell, MapSession& session) {
    GeneratorRecipe recipe = GeneratorRecipe::usual(GeneratorKind::Islands, session.map().tileset,
                                                    session.stamp().cells.at({}));
    if (!recipe.ground)
        return shell.showInfo(Tr::tr("A landscape takes at least two terrains that meet. Import "
                                     "another, or choose Terrain > Let Terrains Meet."));
    recipe.settings.seed = QRandomGenerator::global()->generate();
    commitLongEdit(shell, session, Tr::tr("Landscape"),
                   generatingEdit(recipe, session.currentLayer()));
}

} // namespace

void installMaps(Shell& shell) {
    const auto hasTerrains = [](const MapSession& session) {
        return !session.map().tileset.terrains.isEmpty();
    };
    shell.addMapAction({.id = "map.generate",
                        .text = Tr::tr("&Generate…"),
                        .icon = "generate",
                        .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                        .menu = Menu::Map,
                        .group = 10,
                        .enabledWhen = hasTerrains,
                        .hint = Tr::tr("Noise, islands, caves, a maze or a dungeon.")},
                       [&shell](MapSession& session) { generateOnLayer(shell, session); });
    shell.addMapAction({.id = "map.landscape",
                        .text = Tr::tr("New &Landscape"),
                        .icon = "dice",
                        .menu = Menu::Map,
                        .group = 10,
                        .enabledWhen = hasTerrains,
                        .hint = Tr::tr("Sea, shore, inland and peaks at once; another each time.")},
                       [&shell](MapSession& session) { generateLandscape(shell, session); });
    shell.addMapAction({.id = "map.replaceTerrain",
                        .text = Tr::tr("Replace &Terrain…"),
                        .icon = "refresh",
                        .menu = Menu::Map,
                        .group = 10,
                        .enabledWhen = hasTerrains},
                       [&shell](MapSession& session) { ReplaceDialog(shell, session).exec(); });
    shell.addMapAction({.id = "map.resize",
                        .text = Tr::tr("&Resize…"),
                        .icon = "resize",
                        .menu = Menu::Map,
                        .group = 20},
                       [&shell](MapSession& session) { resizeMap(shell, session); });
    shell.addMapAction(
        {.id = "map.crop",
         .text = Tr::tr("&Crop to Selection"),
         .icon = "crop",
         .menu = Menu::Map,
         .group = 20,
         .enabledWhen =
             [](const MapSession& session) { return session.document().selection() != nullptr; }},
        [&shell](MapSession& session) { cropMapToSelection(shell, session); });
    shell.addMapAction({.id = "map.shift",
                        .text = Tr::tr("&Shift…"),
                        .icon = "move",
                        .menu = Menu::Map,
                        .group = 20},
                       [&shell](MapSession& session) { shiftMap(shell, session); });
    addTeamActions(shell);
}

} // namespace tilewright
