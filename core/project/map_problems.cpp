#include "core/project/map_problems.h"

#include "core/base/tr.h"
#include "core/edit/types/value_problems.h"
#include "core/project/rule_problems.h"

#include <unordered_map>

namespace tilewright {

QList<Problem> placedProblems(const Map& map, MapId id, const TileAtlas& atlas) {
    std::unordered_map<std::uint32_t, bool> tileExists;
    const auto isKnown = [&](Cell cell) {
        if (cell.isTerrain())
            return map.tileset.terrain(cell.terrain()) != nullptr;
        const auto [entry, isNew] = tileExists.try_emplace(cell.bits());
        if (isNew)
            entry->second = !atlas.tile(cell.tile()).isNull();
        return entry->second;
    };

    QList<Problem> problems;
    for (const Error& error :
         map.conventions->expectsMissingArt() ? QList<Error>() : atlas.problems())
        problems.append({error, {id}});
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
                {{ErrorCode::Malformed,
                  Tr::tr("Cells with an unknown terrain or tile on “%4”: %1, such as %2,%3.")
                      .arg(unknown)
                      .arg(example.x)
                      .arg(example.y)
                      .arg(layer.name)},
                 {id, layer.id, {}, example}});
    }
    for (const ValueProblem& problem : placedValueProblems(map))
        problems.append({{ErrorCode::Malformed, problem.text},
                         placeOfObject(map, id, problem.object).value_or(Place{id})});
    for (const QString& problem : ruleProblems(map, atlas))
        problems.append({{ErrorCode::Malformed, problem}, {id}});
    return problems;
}

QList<Error> mapProblems(const Map& map) {
    QList<Error> errors;
    for (const Problem& problem : placedProblems(map, noMap, *TileAtlas::build(map)))
        errors.append(problem.error);
    return errors;
}

} // namespace tilewright
