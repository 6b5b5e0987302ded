#pragma once

#include "app/state/background_edit.h"
#include "core/generate/generator.h"

namespace tilewright {

/// All that the generator dialog asks for one kind of pattern.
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

    /// Takes fitting terrains where the map has the built-in ones, and otherwise the current one.
    static GeneratorRecipe usual(GeneratorKind kind, const MapSession& session);

    /// Generates in the selection, or the whole map.
    LongEdit editOf(LayerId layer) const;
};

} // namespace tilewright
