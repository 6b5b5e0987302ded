#include "app/panels/terrain_actions.h"

#include "app/state/background_edit.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "core/base/tr.h"
#include "core/edit/map/rule_changes.h"
#include "core/edit/tileset/palette_list.h"
#include "core/edit/tileset/swatches.h"
#include "core/edit/tileset/terrain_groups.h"
#include "core/import/terrain_habits.h"
#include "core/model/find_by_id.h"

namespace tilewright {
namespace {

bool hasChosenTerrains(const MapSession& session) {
    return !session.chosenTerrains().isEmpty();
}

/// The gap beyond the next terrain that way from the chosen ones, if there is one.
std::optional<int> gapAfterStep(const MapSession& session, int step) {
    const QList<Terrain>& palette = session.map().tileset.terrains;
    QList<int> places;
    for (const TerrainId terrain : session.chosenTerrains())
        places.append(indexOfId(palette, terrain));
    if (places.isEmpty())
        return std::nullopt;
    const int gap = step < 0 ? std::ranges::min(places) - 1 : std::ranges::max(places) + 2;
    return gap >= 0 && gap <= palette.size() ? std::optional(gap) : std::nullopt;
}

void addTerrainStep(Shell& shell, ActionSpec spec, int step) {
    spec.menu = Menu::Terrain;
    spec.group = 80;
    spec.enabledWhen = [step](const MapSession& session) {
        return gapAfterStep(session, step).has_value();
    };
    shell.addMapAction(spec, [&shell, step](MapSession& session) {
        commitTerrainMove(shell, session, session.chosenTerrains(), *gapAfterStep(session, step));
    });
}

void askForGroup(Shell& shell, MapSession& session) {
    const Tileset& tileset = session.map().tileset;
    FormDialog dialog(shell.window(), Tr::tr("Put in Group"), Tr::tr("Apply"));
    QComboBox* group = dialog.addRow(Tr::tr("Group"), new QComboBox,
                                     Tr::tr("Type a new name, or leave it empty for no group"));
    group->setEditable(true);
    group->addItems(terrainGroups(tileset));
    group->setCurrentText(tileset.terrain(session.chosenTerrains().first())->group);
    if (dialog.exec() == QDialog::Accepted) {
        session.document().edit(Tr::tr("Put in Group"), [&](Map& map) {
            setGroup(map.tileset, session.chosenTerrains(), group->currentText());
        });
    }
}

void addSwatch(Shell& shell, MapSession& session) {
    Map map = session.map();
    QString name;
    for (int number = 1; name.isEmpty() || findByName(map.tileset.terrains, name); ++number)
        name = Tr::tr("Terrain %1").arg(number);
    const Result<TerrainId> added = map.tileset.addTerrain(newSwatch(map, name));
    if (!added)
        return shell.showError(added.error());
    session.document().commit(Tr::tr("New Terrain without Art"), std::move(map));
    shell.showDock("terrains");
    session.setCurrentTerrain(*added);
}

} // namespace

void commitTerrainMove(Shell& shell, MapSession& session, const QList<TerrainId>& terrains,
                       int gap) {
    commitLongEdit(shell, session, Tr::tr("Move Terrain"), [terrains, gap](Snapshot& state, Task&) {
        changeTerrains(state.map, withTerrainsMoved(state.map.tileset.terrains, terrains, gap));
        return Result<void>();
    });
}

void addTerrainActions(Shell& shell) {
    shell.addMapAction({.id = "terrain.addSwatch",
                        .text = Tr::tr("New Terrain without Art"),
                        .icon = "add",
                        .menu = Menu::Terrain,
                        .group = 10,
                        .hint = Tr::tr("Squares of one colour, to block out a level or mark cells "
                                       "for the game. Replace Sheet gives it art later.")},
                       [&shell](MapSession& session) { addSwatch(shell, session); });
    shell.addMapAction({.id = "terrain.group",
                        .text = Tr::tr("Put in Group…"),
                        .icon = "folder",
                        .menu = Menu::Terrain,
                        .group = 20,
                        .enabledWhen = hasChosenTerrains},
                       [&shell](MapSession& session) { askForGroup(shell, session); });
    shell.addMapAction(
        {.id = "terrain.meet",
         .text = Tr::tr("Let Terra&ins Meet"),
         .menu = Menu::Terrain,
         .group = 80,
         .enabledWhen =
             [](const MapSession& session) {
                 return std::ranges::any_of(
                     session.map().tileset.terrains,
                     [&](const Terrain& terrain) { return couldMeet(session.map(), terrain); });
             },
         .hint = Tr::tr("Closes the cracks between terrains on one layer.")},
        [&shell](MapSession& session) {
            commitLongEdit(shell, session, Tr::tr("Let Terrains Meet"),
                           [atlas = session.atlas()](Snapshot& state, Task&) {
                               changeTerrains(state.map, terrainsThatMeet(state.map, *atlas));
                               return Result<void>();
                           });
        });
    addTerrainStep(shell, {"terrain.earlier", Tr::tr("Move &Earlier"), "up"}, -1);
    addTerrainStep(shell, {"terrain.later", Tr::tr("Move &Later"), "down"}, 1);
    shell.addMapAction({.id = "terrain.remove",
                        .text = Tr::tr("Remove Terrain"),
                        .icon = "remove",
                        .menu = Menu::Terrain,
                        .group = 90,
                        .enabledWhen = hasChosenTerrains,
                        .hint = Tr::tr("Also erases what was painted with it.")},
                       [&shell](MapSession& session) {
                           commitLongEdit(shell, session, Tr::tr("Remove Terrain"),
                                          [terrains = session.chosenTerrains()](
                                              Snapshot& state, Task& task) -> Result<void> {
                                              for (const TerrainId terrain : terrains)
                                                  TW_TRY(removeTerrain(state.map, terrain, task));
                                              return {};
                                          });
                       });
}

} // namespace tilewright
