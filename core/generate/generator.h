#pragma once

#include "core/base/task_part.h"
#include "core/generate/generator_settings.h"
#include "core/grid/cell_set.h"

#include <vector>

namespace tilewright {

struct GeneratorInfo {
    GeneratorKind kind{};
    /// What `--kind` takes.
    const char* key = "";
    int usualDensity = 0;
    int usualFeatureSize = 1;
    int leastFeatureSize = 1;
    int mostFeatureSize = 1;

    constexpr GeneratorSettings usualSettings() const {
        return {kind, 0, usualDensity, usualFeatureSize};
    }
};

/// In the order of `GeneratorKind`.
inline constexpr std::array<GeneratorInfo, 5> generators{{
    {GeneratorKind::Noise, "noise", 500'000, 1, 1, 32},
    {GeneratorKind::Islands, "islands", 400'000, 20, 6, 256},
    {GeneratorKind::Caves, "caves", 550'000, 12, 6, 64},
    {GeneratorKind::Maze, "maze", fullDensity, 1, 1, 8},
    {GeneratorKind::Dungeon, "dungeon", 450'000, 7, 3, 32},
}};

constexpr const GeneratorInfo& infoOf(GeneratorKind kind) {
    return generators[static_cast<std::size_t>(kind)];
}

/// The cells of `area` that get the terrain. Equal arguments give equal cells on every platform.
///
/// For caves, a maze and a dungeon the terrain is the wall. It encloses the floor wherever there
/// is room, and the floor is one area, joined along sides, within each separate part of `area`.
[[nodiscard]] Result<CellSet> generate(const CellSet& area, GeneratorSettings settings,
                                       TaskPart task);

/// The islands that `generate` gives, then a higher level for each of `higherPercents`, which
/// covers that share of the level before it.
[[nodiscard]] Result<std::vector<CellSet>>
generateIslandLevels(const CellSet& area, GeneratorSettings settings,
                     const std::vector<int>& higherPercents, TaskPart task);

} // namespace tilewright
