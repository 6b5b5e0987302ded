#pragma once

#include "core/model/surroundings.h"

namespace tilewright {

/// One tileset with all that several maps have, for an export that they share.
class CommonTileset {
public:
    /// Takes in what it lacks, and gives the map in its numbers. The map keeps its own terrains in
    /// their own order, so it looks as before. After a failure nothing has been added.
    [[nodiscard]] Result<Map> adopt(Map map);

    const Tileset& tileset() const { return m_tileset; }

private:
    [[nodiscard]] Result<Counterparts> include(const Tileset& own);

    Tileset m_tileset;
    /// Most maps have the tileset of the one before them.
    std::optional<Tileset> m_last;
    Counterparts m_lastNumbers;
};

} // namespace tilewright
