#pragma once

#include "core/merge/three_way.h"

// Two branches give the same ids to what they add. Theirs gets new ones before the two are merged.

namespace tilewright {

template <typename Id>
struct NewIds : std::map<Id, Id> {
    void apply(Id& id) const {
        if (const auto found = this->find(id); found != this->end())
            id = found->second;
    }
};

struct ArtRenumbering {
    NewIds<TerrainId> terrains;
    NewIds<SheetId> sheets;
    /// A sentence for each.
    QStringList notes;

    /// Fails when the ids have run out.
    [[nodiscard]] static Result<ArtRenumbering> forClashesIn(const Versions<Tileset>& tilesets);
    void applyTo(Tileset& tileset) const;
    /// All but its tileset.
    void applyToContents(Map& map) const;
};

/// Layers and objects too. A tileset that lies in a file of its own is left alone.
[[nodiscard]] Result<void> renumberClashes(Versions<Map>& maps);

} // namespace tilewright
