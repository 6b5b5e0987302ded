#pragma once

#include "core/generate/generator.h"
#include "core/model/map.h"

namespace tilewright {

/// A pattern, and the terrains to paint it with.
struct GeneratorRecipe {
    /// A terrain that covers a share of the one below it on an island.
    struct Height {
        std::optional<Cell> terrain;
        int percent = 0;
    };

    GeneratorSettings settings;
    Cell terrain;
    /// Unset keeps what is there.
    std::optional<Cell> ground;
    std::array<Height, 2> heights{{{{}, 75}, {{}, 25}}};
    bool layerEach = false;

    /// Takes fitting terrains where the map has the built-in ones. Otherwise islands rise through
    /// the palette's ground, and the other patterns take `current`.
    static GeneratorRecipe usual(GeneratorKind kind, const Tileset& tileset, Cell current);

    /// After a failure or cancellation the map is half done, and must be thrown away.
    [[nodiscard]] Result<void> paint(Map& map, LayerId layer, CellSet area, TaskPart task) const;
};

} // namespace tilewright
