#pragma once

#include "core/model/enum_names.h"

#include <limits>

// The one description of each struct's fields, for files and whatever else reaches them by name.
// A file leaves out a member that has its default value, so those defaults are part of the format.

namespace tilewright {

struct FieldRule {
    /// For a number, and for each number of a point, size or list.
    double least = -1e9;
    double most = 1e9;
    /// Written even when it has its default value, and required when read.
    bool required = false;
    bool isPath = false;
    bool oneItemALine = false;
    /// The first version of the file format that has this member.
    int since = 1;
};

namespace rules {
inline constexpr FieldRule positiveId{0, std::numeric_limits<std::int32_t>::max(), true};
inline constexpr FieldRule terrainId{0, limits::terrains - 1};
inline constexpr FieldRule tilePos{0, limits::imageSide};
inline constexpr FieldRule pixels{0, limits::imageSide};
inline constexpr FieldRule offset{-(1 << 24), 1 << 24};
inline constexpr FieldRule weight{0, 1e9};
inline constexpr FieldRule path{.isPath = true};
inline constexpr FieldRule lines{.oneItemALine = true};

/// For a member that version 1 lacks. What lies inside such a member needs no mark of its own.
constexpr FieldRule version2(FieldRule rule = {}) {
    rule.since = 2;
    return rule;
}
} // namespace rules

template <typename T>
struct Fields;

template <>
struct Fields<ImageSource> {
    static void each(auto field) {
        field("path", &ImageSource::path, rules::path);
        field("embedded", &ImageSource::embedded, {});
        field("color_key", &ImageSource::colorKey, {});
        field("frames", &ImageSource::frames, rules::version2({1, limits::frames}));
        field("frame_height", &ImageSource::frameHeight, rules::version2(rules::pixels));
    }
};

template <>
struct Fields<SheetGrid> {
    static void each(auto field) {
        field("tile_size", &SheetGrid::tileSize, {1, limits::imageSide, true});
        field("margin", &SheetGrid::margin, rules::pixels);
        field("spacing", &SheetGrid::spacing, rules::pixels);
    }
};

template <>
struct Fields<ShapeTile> {
    static void each(auto field) {
        field("shape", &ShapeTile::shape, {0, autotile::maxShapeCount - 1, true});
        field("at", &ShapeTile::pos, rules::tilePos);
        field("weight", &ShapeTile::weight, rules::weight);
        field("frames", &ShapeTile::frames, rules::tilePos);
    }
};

template <>
struct Fields<VariantBlock> {
    static void each(auto field) {
        field("at", &VariantBlock::origin, rules::tilePos);
        field("weight", &VariantBlock::weight, rules::weight);
    }
};

template <>
struct Fields<TerrainArt> {
    static void each(auto field) {
        field("image", &TerrainArt::image, {});
        field("layout", &TerrainArt::layout, {});
        field("grid", &TerrainArt::grid, {});
        field("at", &TerrainArt::origin, rules::tilePos);
        field("frames", &TerrainArt::frames, {1, limits::frames});
        field("frame_step", &TerrainArt::frameStep, {-limits::imageSide, limits::imageSide});
        field("weight", &TerrainArt::weight, rules::weight);
        field("corners_on_cells", &TerrainArt::cornersOnCells, rules::version2());
        field("variant_blocks", &TerrainArt::variantBlocks, {});
        field("tiles", &TerrainArt::tiles, {});
    }
};

template <>
struct Fields<JoinRule> {
    static void each(auto field) {
        field("anything", &JoinRule::anything, {});
        field("terrains", &JoinRule::terrains, rules::terrainId);
    }
};

template <>
struct Fields<MakerTraits> {
    static void each(auto field) {
        field("wall_role", &MakerTraits::wallRole, {});
        field("table", &MakerTraits::table, {});
        field("overlay", &MakerTraits::overlay, {});
        field("underlay", &MakerTraits::underlay, rules::terrainId);
    }
};

template <>
struct Fields<Terrain> {
    static void each(auto field) {
        field("id", &Terrain::id, {0, limits::terrains - 1, true});
        field("name", &Terrain::name, {});
        field("group", &Terrain::group, rules::version2());
        field("family", &Terrain::family, {});
        field("art", &Terrain::art, {});
        field("joins", &Terrain::joins, {});
        field("meeting", &Terrain::meeting, rules::version2());
        field("frame_milliseconds", &Terrain::frameMilliseconds, {0, 1e9});
        field("frame_order", &Terrain::frameOrder, {});
        field("lone_tile", &Terrain::loneTile, {});
        field("solid", &Terrain::solid, {});
        field("maker", &Terrain::maker, {});
        field("properties", &Terrain::properties, {});
        field("foreign", &Terrain::foreign, {});
        field("set_color", &Terrain::isSetColor, rules::version2());
    }
};

template <>
struct Fields<TileFrame> {
    static void each(auto field) {
        field("at", &TileFrame::pos, rules::tilePos);
        field("milliseconds", &TileFrame::milliseconds, {0, 1e9});
    }
};

template <>
struct Fields<TileData> {
    static void each(auto field) {
        field("image", &TileData::image, {});
        field("image_rect", &TileData::imageRect, rules::offset);
        field("animation", &TileData::animation, {});
        field("solid", &TileData::solid, {});
        field("weight", &TileData::weight, rules::weight);
        field("class", &TileData::className, {});
        field("properties", &TileData::properties, {});
        field("foreign", &TileData::foreign, {});
    }
};

template <>
struct Fields<TileTurns> {
    static void each(auto field) {
        field("flip_horizontally", &TileTurns::flipHorizontally, {});
        field("flip_vertically", &TileTurns::flipVertically, {});
        field("rotate", &TileTurns::rotate, {});
        field("prefer_unturned", &TileTurns::preferUnturned, {});
    }
};

template <>
struct Fields<TileSheet> {
    static void each(auto field) {
        field("id", &TileSheet::id, {0, limits::sheets - 1, true});
        field("name", &TileSheet::name, {});
        field("image", &TileSheet::image, {});
        field("grid", &TileSheet::grid, {});
        field("tile_count", &TileSheet::tileCount, {-1, limits::imageSide});
        field("scale_to_cell", &TileSheet::scaleToCell, {});
        field("draw_offset", &TileSheet::drawOffset, rules::offset);
        field("tiles", &TileSheet::tiles, rules::lines);
        field("properties", &TileSheet::properties, {});
        field("foreign", &TileSheet::foreign, {});
        field("turns", &TileSheet::turns, rules::version2());
    }
};

template <>
struct Fields<NamedStamp> {
    static void each(auto field) {
        field("name", &NamedStamp::name, {});
        field("key", &NamedStamp::key, {0, NamedStamp::lastKey});
        field("rows", &NamedStamp::rows, {.required = true});
    }
};

template <>
struct Fields<LabelledTile> {
    static void each(auto field) {
        field("tile", &LabelledTile::tile, {.required = true});
        field("labels", &LabelledTile::labels, {0, mostSetColors});
        field("center", &LabelledTile::center, {0, mostSetColors});
    }
};

template <>
struct Fields<SetColor> {
    static void each(auto field) {
        field("terrain", &SetColor::terrain, {0, limits::terrains - 1, true});
        field("swatch", &SetColor::swatch, {});
        field("weight", &SetColor::weight, rules::weight);
        field("icon", &SetColor::icon, {});
    }
};

template <>
struct Fields<TransitionSet> {
    static void each(auto field) {
        field("name", &TransitionSet::name, {});
        field("kind", &TransitionSet::kind, {});
        field("joins_cells", &TransitionSet::joinsCells, {});
        field("sheet", &TransitionSet::sheet, {0, limits::sheets - 1});
        field("colors", &TransitionSet::colors, rules::lines);
        field("tiles", &TransitionSet::tiles, rules::lines);
        field("icon", &TransitionSet::icon, {});
        field("properties", &TransitionSet::properties, {});
        field("foreign", &TransitionSet::foreign, {});
    }
};

template <>
struct Fields<Tileset> {
    static void each(auto field) {
        field("file", &Tileset::file, rules::path);
        // Only recovery stores this one.
        field("missing", &Tileset::isMissing, rules::version2());
        field("terrains", &Tileset::terrains, rules::lines);
        field("next_terrain_id", &Tileset::nextTerrainId, rules::version2({0, limits::terrains}));
        field("sheets", &Tileset::sheets, rules::lines);
        field("next_sheet_id", &Tileset::nextSheetId, rules::version2({0, limits::sheets}));
        field("stamps", &Tileset::stamps, rules::version2(rules::lines));
        field("sets", &Tileset::sets, rules::version2(rules::lines));
    }
};

template <>
struct Fields<MapObject> {
    static void each(auto field) {
        field("id", &MapObject::id, rules::positiveId);
        field("shape", &MapObject::shape, {});
        field("name", &MapObject::name, {});
        field("class", &MapObject::className, {});
        field("position", &MapObject::position, {});
        field("size", &MapObject::size, {});
        field("anchor", &MapObject::anchor, {});
        field("rotation", &MapObject::rotation, {});
        field("visible", &MapObject::visible, {});
        field("points", &MapObject::points, {});
        field("tile", &MapObject::tile, {});
        field("text", &MapObject::text, {});
        field("properties", &MapObject::properties, {});
        field("foreign", &MapObject::foreign, {});
    }
};

/// By the alternatives of `Layer::content`, whose fields stand beside the layer's own.
inline constexpr std::array layerKinds{"grid", "objects", "image", "group"};

template <>
struct Fields<Layer> {
    static void each(auto field) {
        field("id", &Layer::id, {1, rules::positiveId.most, true});
        field("parent", &Layer::parent, {0, rules::positiveId.most});
        field("name", &Layer::name, {});
        field("class", &Layer::className, {});
        field("visible", &Layer::visible, {});
        field("locked", &Layer::locked, {});
        field("opacity", &Layer::opacity, {0, 1});
        field("offset", &Layer::offset, {});
        field("tint", &Layer::tint, {});
        field("properties", &Layer::properties, rules::lines);
        field("foreign", &Layer::foreign, {});
    }
};

template <>
struct Fields<GridLayer> {
    static void each(auto field) { field("role", &GridLayer::role, {}); }
};

template <>
struct Fields<ObjectLayer> {
    static void each(auto field) { field("sort_by_y", &ObjectLayer::sortByY, {}); }
};

template <>
struct Fields<ImageLayer> {
    static void each(auto field) {
        field("image", &ImageLayer::image, {});
        field("repeat_x", &ImageLayer::repeatX, {});
        field("repeat_y", &ImageLayer::repeatY, {});
    }
};

template <>
struct Fields<GroupLayer> {
    static void each(auto) {}
};

template <>
struct Fields<ExportOptions> {
    static void each(auto field) {
        field("extrude", &ExportOptions::extrude, {0, limits::tileSide});
        field("encoding", &ExportOptions::encoding, {});
        field("scale", &ExportOptions::scale, {1e-6, limits::tileSide});
        field("region", &ExportOptions::region, {});
        field("shared_images", &ExportOptions::sharedImages, rules::version2());
    }
};

template <>
struct Fields<ExportTarget> {
    static void each(auto field) {
        field("path", &ExportTarget::path, rules::path);
        field("format", &ExportTarget::format, {});
        field("options", &ExportTarget::options, {});
        field("on_every_save", &ExportTarget::onEverySave, {});
    }
};

/// Layers follow these.
template <>
struct Fields<Map> {
    static void each(auto field) {
        field("size", &Map::size, {.required = true});
        field("tile_size", &Map::tileSize, {.required = true});
        field("origin", &Map::origin, rules::version2());
        field("outside", &Map::outside, {});
        field("wall_rule", &Map::wallRule, {});
        field("seed", &Map::seed, {0, std::numeric_limits<std::uint32_t>::max()});
        field("background", &Map::background, {});
        field("class", &Map::className, {});
        field("properties", &Map::properties, rules::lines);
        field("exports", &Map::exports, rules::version2(rules::lines));
        field("foreign", &Map::foreign, {});
        field("tileset", &Map::tileset, {});
        // Last, where the lines around it seldom change, so that it merges.
        field("next_layer_id", &Map::nextLayerId, rules::version2({0, 1 << 30}));
    }
};

template <typename T>
concept HasFields = requires { sizeof(Fields<T>); };

template <typename T>
concept NamedEnum = !enumNames<T>.empty();

template <typename T>
concept Numeric =
    (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || (std::is_enum_v<T> && !NamedEnum<T>);

// Points, sizes and rectangles are lists of numbers, in the order that their constructors take.
inline std::array<int, 2> partsOf(TilePos pos) {
    return {pos.column, pos.row};
}
inline Labels partsOf(const Labels& labels) {
    return labels;
}
inline std::array<int, 2> partsOf(CellPos pos) {
    return {pos.x, pos.y};
}
inline std::array<int, 2> partsOf(CellSize size) {
    return {size.width, size.height};
}
inline std::array<int, 4> partsOf(CellRect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}
inline std::array<int, 2> partsOf(QPoint point) {
    return {point.x(), point.y()};
}
inline std::array<int, 2> partsOf(QSize size) {
    return {size.width(), size.height()};
}
inline std::array<int, 4> partsOf(QRect rect) {
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}
inline std::array<double, 2> partsOf(QPointF point) {
    return {point.x(), point.y()};
}
inline std::array<double, 2> partsOf(QSizeF size) {
    return {size.width(), size.height()};
}

template <typename T>
concept HasParts = requires(T value) { partsOf(value); };

} // namespace tilewright
