#pragma once

#include "core/model/fields/field_rule.h"

namespace tilewright {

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
        field("class", &Terrain::className, rules::version3());
        field("properties", &Terrain::properties, {});
        field("foreign", &Terrain::foreign, {});
        field("set_color", &Terrain::isSetColor, rules::version2());
        field("collision", &Terrain::collision, rules::version3(rules::lines));
        field("swatch", &Terrain::swatch, rules::version3());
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
        field("collision", &TileData::collision, rules::version3());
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
        field("class", &TileSheet::className, rules::version3());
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
        field("six_sided", &TransitionSet::sixSided, rules::version3());
        field("sheet", &TransitionSet::sheet, {0, limits::sheets - 1});
        field("colors", &TransitionSet::colors, rules::lines);
        field("tiles", &TransitionSet::tiles, rules::lines);
        field("icon", &TransitionSet::icon, {});
        field("class", &TransitionSet::className, rules::version3());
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
        field("physics_layers", &Tileset::physicsLayers, rules::version3());
        field("enums", &Tileset::enums, rules::version3(rules::lines));
        field("classes", &Tileset::classes, rules::version3(rules::lines));
        field("rule_sets", &Tileset::ruleSets, rules::version3(rules::lines));
    }
};

} // namespace tilewright
