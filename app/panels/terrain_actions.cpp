#include "app/panels/terrain_actions.h"

#include "app/state/background_edit.h"
#include "core/base/tr.h"
#include "core/edit/tileset/palette_list.h"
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
    shell.addMapAction(spec, [step](MapSession& session) {
        const int index = paletteIndexOf(session);
        session.document().edit(Tr::tr("Move Terrain"), [&](Map& map) {
            moveTerrain(map.tileset, map.tileset.terrains.at(index).id, index + step);
        });
    });
}

} // namespace

void addTerrainActions(Shell& shell) {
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
