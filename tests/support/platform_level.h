#pragma once

#include "core/art/sheet_image.h"
#include "core/collision/polygons.h"
#include "core/model/map.h"

namespace tilewright {

/// A side-on level of 40x10 cells of 16 pixels. Row 8 is a floor, with a hill on it at columns 3
/// and 4 whose right half is flipped. Row 4 has a one-way platform at 10 to 12, a concave step at
/// 20, and water at 30. A door refers to a key.
namespace platform_level {

inline constexpr LayerId sky{1}, ground{2}, things{3}, glow{4};
inline constexpr ObjectId door{1}, key{2};

constexpr Cell tile(int column, Flips flips = {}) {
    return Cell::ofTile({{}, {column, 0}}, flips);
}

inline TileSheet sheet() {
    QImage art(80, 16, QImage::Format_ARGB32);
    art.fill(0xff806040);
    CollisionShape slope = polygonShape(QList<QPointF>{{0, 16}, {16, 0}, {16, 16}});
    slope.outline.name = "Slope";
    slope.outline.properties = {{"friction", {0.5}}};
    CollisionShape plank = boxShape({0, 0, 16, 4});
    plank.oneWay = true;
    CollisionShape water = boxShape({0, 4, 16, 12});
    water.outline.shape = ObjectShape::Ellipse;
    water.physicsLayer = "Water";
    const CollisionShape step =
        polygonShape(QList<QPointF>{{0, 12}, {12, 12}, {12, 0}, {16, 0}, {16, 16}, {0, 16}});
    TileSheet tiles{
        .name = "Blocks", .image = embeddedImage(art), .grid = {{16, 16}}, .tileCount = {5, 1}};
    tiles.tiles[{0, 0}].solid = true;
    int column = 0;
    for (CollisionShape shape : {slope, plank, water, step}) {
        shape.outline.id = ObjectId{1};
        tiles.tiles[{++column, 0}].collision = {shape};
    }
    return tiles;
}

inline void addTypes(Tileset& tileset) {
    tileset.enums = {{"Lock", {{"Open", 0xff00ff00}, {"Shut"}}}};
    const MapObject doorModel{.shape = ObjectShape::Capsule, .size = {16, 32}, .anchor = {0.5, 1}};
    const MapObject keyModel{
        .shape = ObjectShape::Tile, .size = {16, 16}, .anchor = {0, 1}, .tile = tile(2)};
    tileset.classes = {
        {.name = "Door",
         .fields =
             {{.name = "key", .initial = {ObjectRef()}, .required = true, .targets = {"Key"}},
              {.name = "state", .initial = {"Shut", "Lock"}},
              {.name = "strength", .initial = {3}, .least = 1, .most = 9},
              {.name = "way", .initial = {ValueList()}, .item = Value{QPointF()}, .isPath = true}},
         .color = 0xff3366cc,
         .object = ObjectType{doorModel}},
        {.name = "Key", .object = ObjectType{keyModel, 1}}};
}

inline Map map() {
    Map level{.size = {40, 10}, .tileSize = {16, 16}, .parallaxOrigin = {100, 20}};
    level.tileset.sheets = {sheet()};
    level.tileset.physicsLayers = {"Enemies", "Water"};
    addTypes(level.tileset);
    GridLayer cells{.sortByY = true};
    for (int x = 0; x < 40; ++x)
        cells.cells.set({x, 8}, tile(0));
    for (int x = 10; x <= 12; ++x)
        cells.cells.set({x, 4}, tile(2));
    cells.cells.set({3, 7}, tile(1));
    cells.cells.set({4, 7}, tile(1, {.horizontal = true}));
    cells.cells.set({20, 4}, tile(4));
    cells.cells.set({30, 4}, tile(3));
    const QList<MapObject> objects{
        {.id = door,
         .shape = ObjectShape::Capsule,
         .className = "Door",
         .position = {600, 96},
         .size = {16, 32},
         .properties = {{"key", {ObjectRef{key}}}, {"way", {ValueList{{QPointF(1.5, 2)}}}}},
         .opacity = 0.5},
        {.id = key,
         .shape = ObjectShape::Tile,
         .className = "Key",
         .position = {400, 32},
         .size = {16, 16},
         .anchor = {0, 1},
         .tile = tile(2)},
        {.id = ObjectId{3},
         .shape = ObjectShape::Text,
         .name = "Sign",
         .size = {90, 30},
         .text = "Way out",
         .textStyle = {.family = "Serif",
                       .pixelSize = 11,
                       .color = 0xffff0000,
                       .bold = true,
                       .wrap = true,
                       .across = TextAlignment::End,
                       .down = TextAlignment::Center}}};
    level.layers = {
        {.id = sky,
         .name = "Sky",
         .offset = {0, 7},
         .content = ImageLayer{.image = sheet().image, .repeatX = true},
         .parallax = {0.25, 0.5}},
        {.id = ground, .name = "Ground", .content = cells},
        {.id = things, .name = "Things", .content = ObjectLayer{objects, true, 0xff112233}},
        {.id = glow, .name = "Glow", .content = GridLayer(), .blend = BlendMode::Add}};
    return level;
}

} // namespace platform_level
} // namespace tilewright
