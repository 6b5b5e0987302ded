#include "core/project/map_problems.h"

#include "core/art/tile_atlas.h"
#include "core/base/tr.h"
#include "core/edit/types/value_problems.h"
#include "core/project/rule_problems.h"

#include <unordered_map>

namespace tilewright {

QList<Error> mapProblems(const Map& map) {
    const std::shared_ptr<const TileAtlas> atlas = TileAtlas::build(map);
    std::unordered_map<std::uint32_t, bool> tileExists;
    const auto isKnown = [&](Cell cell) {
        if (cell.isTerrain())
            return map.tileset.terrain(cell.terrain()) != nullptr;
        const auto [entry, isNew] = tileExists.try_emplace(cell.bits());
        if (isNew)
            entry->second = !atlas->tile(cell.tile()).isNull();
        return entry->second;
    };

    QList<Error> problems =
        map.conventions->expectsMissingArt() ? QList<Error>() : atlas->problems();
    for (const Layer& layer : map.layers) {
        const auto* grid = layer.as<GridLayer>();
        if (!grid)
            continue;
        long long unknown = 0;
        CellPos example;
        grid->cells.forEachFilledCell([&](CellPos pos, Cell cell) {
            if (!cell.isErased() && !isKnown(cell) && unknown++ == 0)
                example = pos;
        });
        if (unknown > 0)
            problems.append(
                {ErrorCode::Malformed,
                 Tr::tr("Cells with an unknown terrain or tile on “%4”: %1, such as %2,%3.")
                     .arg(unknown)
                     .arg(example.x)
                     .arg(example.y)
                     .arg(layer.name)});
    }
    for (const QString& problem : valueProblems(map) + ruleProblems(map, *atlas))
        problems.append({ErrorCode::Malformed, problem});
    return problems;
}

} // namespace tilewright
