#include "app/panels/terrain_actions.h"

#include "app/state/background_edit.h"
#include "core/base/tr.h"
#include "core/edit/map/rule_changes.h"
#include "core/edit/tileset/palette_list.h"
#include "core/import/terrain_habits.h"
#include "core/model/find_by_id.h"

namespace tilewright {
namespace {

/// -1 when no terrain is chosen.
int paletteIndexOf(const MapSession& session) {
    const std::optional<TerrainId> terrain = session.currentTerrain();
    return terrain ? indexOfId(session.map().tileset.terrains, *terrain) : -1;
}

void addTerrainStep(Shell& shell, ActionSpec spec, int step) {
    spec.menu = Menu::Terrain;
    spec.group = 80;
    spec.enabledWhen = [step](const MapSession& session) {
        const int index = paletteIndexOf(session);
        return index >= 0 && index + step >= 0 &&
               index + step < session.map().tileset.terrains.size();
    };
    shell.addMapAction(spec, [&shell, step](MapSession& session) {
        const int index = paletteIndexOf(session);
        commitTerrainMove(shell, session, session.map().tileset.terrains.at(index).id,
                          index + step);
    });
}

} // namespace

void commitTerrainMove(Shell& shell, MapSession& session, TerrainId terrain, int index) {
    commitLongEdit(shell, session, Tr::tr("Move Terrain"),
                   [terrain, index](Snapshot& state, Task&) {
                       moveTerrain(state.map, terrain, index);
                       return Result<void>();
                   });
}

void addTerrainActions(Shell& shell) {
    shell.addMapAction(
        {.id = "terrain.meet",
         .text = Tr::tr("Let Terrains &Meet"),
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
    shell.addMapAction(
        {.id = "terrain.remove",
         .text = Tr::tr("Remove Terrain"),
         .icon = "remove",
         .menu = Menu::Terrain,
         .group = 90,
         .enabledWhen = [](const MapSession& session) { return paletteIndexOf(session) >= 0; },
         .hint = Tr::tr("Also erases what was painted with it.")},
        [&shell](MapSession& session) {
            const TerrainId terrain = session.map().tileset.terrains[paletteIndexOf(session)].id;
            commitLongEdit(shell, session, Tr::tr("Remove Terrain"),
                           [terrain](Snapshot& state, Task& task) {
                               return removeTerrain(state.map, terrain, task);
                           });
        });
}

} // namespace tilewright
