#pragma once

#include "core/formats/godot/tile_sources.h"
#include "core/terrain/sets/label_table.h"

#include <map>

namespace tilewright::godot {

/// One part that a tile plays in a transition set. Godot 4 needs an alternative tile for each.
struct SetRole {
    int set = 0;
    Flips flips;
    /// Its centre is the tile's own, or else its main colour.
    Pattern pattern{};
};

/// By a tile's index in its source.
using TileMasks = std::map<int, autotile::Mask>;

/// One colour against its ground, which is all that Godot 3's autotiles can say.
struct SetAutotile {
    int id = 0;
    QString name;
    Family family = Family::Blob;
    TileMasks masks;
};

/// Where the tiles of a map's transition sets lie among Godot's sources.
class SetTiles {
public:
    SetTiles(const NumberedMap& numbered, const TileSources& sources);

    /// Those without flips come first.
    QList<SetRole> rolesOf(const TileSource& source, int index) const {
        return m_roles.value({source.id, index});
    }
    /// For the sets of at most two colours that have tiles in this source.
    QList<SetAutotile> autotilesOf(const TileSource& source) const {
        return m_autotiles.value(source.id);
    }
    /// What a cell with this tile names in Godot 3: the first autotile that has it, or its source.
    int autotileIdOf(TileNumber number, int sourceId) const {
        return m_autotileIds.value(number, sourceId);
    }

private:
    void addAutotiles(const NumberedMap& numbered, const TileSources& sources,
                      const LabelTable& table);

    /// By source id and index.
    QMap<std::pair<int, int>, QList<SetRole>> m_roles;
    QMap<int, QList<SetAutotile>> m_autotiles;
    QHash<TileNumber, int> m_autotileIds;
    int m_nextId;
};

/// The family whose tiles match at the same places.
Family familyLike(SetKind kind);

/// The label at the edge or corner that faces this neighbour.
Label labelToward(const Pattern& pattern, const autotile::Neighbour& neighbour);

} // namespace tilewright::godot
