#pragma once

#include "core/model/fields.h"

namespace tilewright {

template <typename T>
inline constexpr bool isList = false;
template <typename Item>
inline constexpr bool isList<QList<Item>> = true;

inline QList<MapObject> allObjectsOf(const Map& map) {
    QList<MapObject> objects;
    for (const Layer& layer : map.layers) {
        if (const auto* content = layer.as<ObjectLayer>())
            objects += content->objects;
    }
    return objects;
}

/// Gives each cell of a grid as `change(Cell)`, which must leave empty ones empty.
void changeEveryCell(CellGrid& grid, const auto& change) {
    CellGrid(grid).forEachChunk([&](ChunkPos pos, const CellGrid::Chunk& chunk) {
        if (chunk.uniform)
            return grid.fillChunk(pos, change(chunk.cells.front()));
        CellGrid::Cells cells;
        std::ranges::transform(chunk.cells, cells.begin(), change);
        grid.setChunk(pos, cells);
    });
}

/// Offers `visit` all that `part` is made of, to any depth, for the types that it takes by
/// reference.
template <typename T>
void forEachPart(T& part, const auto& visit) {
    const auto descend = [&](auto& inner) -> void { forEachPart(inner, visit); };
    if constexpr (std::is_invocable_v<decltype(visit), T&>)
        visit(part);
    if constexpr (HasFields<T>)
        Fields<T>::each([&](const char*, auto member, FieldRule) { descend(part.*member); });

    if constexpr (std::is_same_v<T, Map>) {
        descend(part.layers);
    } else if constexpr (std::is_same_v<T, Layer>) {
        std::visit(descend, part.content);
    } else if constexpr (std::is_same_v<T, GridLayer>) {
        if constexpr (std::is_invocable_v<decltype(visit), Cell&>)
            changeEveryCell(part.cells, [&](Cell cell) {
                visit(cell);
                return cell;
            });
    } else if constexpr (std::is_same_v<T, ObjectLayer>) {
        descend(part.objects);
    } else if constexpr (std::is_same_v<T, Property>) {
        descend(part.value);
    } else if constexpr (std::is_same_v<T, Value>) {
        std::visit(descend, part.data);
    } else if constexpr (requires { part.has_value(); }) {
        if (part)
            descend(*part);
    } else if constexpr (isList<T> || std::is_same_v<T, QMap<TilePos, TileData>>) {
        for (auto& item : part)
            descend(item);
    }
}

} // namespace tilewright
