#include "core/formats/ldtk/conventions.h"

#include "core/edit/cells/painting.h"
#include "core/formats/ldtk/marks.h"

namespace tilewright::ldtk {
namespace {

class LdtkConventions : public Conventions {
public:
    /// A value belongs to one IntGrid layer, and goes there from the project's other layers.
    bool paint(Map& map, LayerId layer, const CellSet& cells, Cell kind) const override {
        const Terrain* terrain = kind.isTerrain() ? map.tileset.terrain(kind.terrain()) : nullptr;
        const auto isHome = [terrain](const Layer& other) {
            return markOf(other)["part"] == part::values &&
                   markOf(other)["uid"] == markOf(*terrain)["uid"];
        };
        if (!terrain || !markOf(*map.layer(layer)).isObject() || isHome(*map.layer(layer)))
            return false;
        const auto home = std::ranges::find_if(std::as_const(map.layers), isHome);
        if (home == map.layers.cend() || map.styleOf(*home).locked)
            return false;
        paintCells(map, home->id, cells, kind);
        return true;
    }
};

} // namespace

const Conventions* conventionsFor(const Map& map) {
    static const LdtkConventions conventions;
    return markOf(map).isObject() ? &conventions : nullptr;
}

} // namespace tilewright::ldtk
