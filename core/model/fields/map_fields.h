#pragma once

#include "core/model/fields/field_rule.h"

namespace tilewright {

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
        field("parallax", &Layer::parallax, rules::version3());
        field("blend", &Layer::blend, rules::version3());
        field("properties", &Layer::properties, rules::lines);
        field("foreign", &Layer::foreign, {});
    }
};

template <>
struct Fields<GridLayer> {
    static void each(auto field) {
        field("role", &GridLayer::role, {});
        field("sort_by_y", &GridLayer::sortByY, rules::version3());
        field("span", &GridLayer::span, rules::version3({1, limits::tileSide}));
        field("rules", &GridLayer::rules, rules::version3());
    }
};

template <>
struct Fields<ObjectLayer> {
    static void each(auto field) {
        field("sort_by_y", &ObjectLayer::sortByY, {});
        field("color", &ObjectLayer::color, rules::version3());
    }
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
        field("merged_collision", &ExportOptions::mergedCollision, rules::version3());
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

template <>
struct Fields<GridShape> {
    static void each(auto field) {
        field("kind", &GridShape::kind, {});
        field("stagger_axis", &GridShape::axis, {});
        field("stagger_index", &GridShape::index, {});
        field("side_length", &GridShape::sideLength, {0, limits::tileSide});
        field("skew", &GridShape::skew, {-limits::tileSide, limits::tileSide});
    }
};

/// Layers follow these.
template <>
struct Fields<Map> {
    static void each(auto field) {
        field("size", &Map::size, {.required = true});
        field("tile_size", &Map::tileSize, {.required = true});
        field("grid", &Map::gridShape, rules::version3());
        field("origin", &Map::origin, rules::version2());
        field("grows", &Map::grows, rules::version3());
        field("chance_origin", &Map::chanceOrigin, rules::version3(rules::offset));
        field("trim", &Map::trim, rules::version3({0, limits::tileSide}));
        field("outside", &Map::outside, {});
        field("wall_rule", &Map::wallRule, {});
        field("render_order", &Map::renderOrder, rules::version3());
        field("seed", &Map::seed, {0, std::numeric_limits<std::uint32_t>::max()});
        field("background", &Map::background, {});
        field("parallax_origin", &Map::parallaxOrigin, rules::version3());
        field("class", &Map::className, {});
        field("properties", &Map::properties, rules::lines);
        field("exports", &Map::exports, rules::version2(rules::lines));
        field("foreign", &Map::foreign, {});
        field("tileset", &Map::tileset, {});
        // Last, where the lines around it seldom change, so that it merges.
        field("next_layer_id", &Map::nextLayerId, rules::version2({0, 1 << 30}));
    }
};

} // namespace tilewright
