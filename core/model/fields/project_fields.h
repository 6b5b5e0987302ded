#pragma once

#include "core/model/fields.h"
#include "core/model/project.h"

namespace tilewright {

template <>
inline constexpr auto enumNames<WorldLayout> =
    std::to_array<std::string_view>({"free", "grid", "row", "column"});

template <>
struct Fields<ProjectMap> {
    static void each(auto field) {
        constexpr FieldRule inWorld{-Project::worldReach, Project::worldReach};
        field("id", &ProjectMap::id, {1, rules::positiveId.most, true});
        field("name", &ProjectMap::name, {});
        field("path", &ProjectMap::path, {.required = true, .isPath = true});
        field("level", &ProjectMap::level, {});
        field("parent", &ProjectMap::parent, {0, rules::positiveId.most});
        field("position", &ProjectMap::position, inWorld);
        field("floor", &ProjectMap::floor, {});
        field("world", &ProjectMap::world, {});
        field("extent", &ProjectMap::extent, {inWorld.least / 2, inWorld.most / 2});
        field("tile_size", &ProjectMap::tileSize, {1, limits::tileSide});
        field("foreign", &ProjectMap::foreign, {});
    }
};

/// Maps follow these.
template <>
struct Fields<Project> {
    static void each(auto field) {
        field("layout", &Project::layout, {});
        field("grid_size", &Project::gridSize, {1, rules::offset.most});
        field("joins_maps", &Project::joinsMaps, {});
        field("tilesets", &Project::tilesets, {.isPath = true, .oneItemALine = true});
        field("exports", &Project::exports, rules::lines);
        field("foreign", &Project::foreign, {});
    }
};

} // namespace tilewright
