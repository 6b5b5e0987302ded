#include "core/formats/tiled/parts/wang_sets.h"

#include <QJsonArray>

namespace tilewright::tiled {
namespace {

using autotile::Mask;

constexpr std::array<Mask, 8> wangOrder{
    autotile::north, autotile::northEast, autotile::east, autotile::southEast,
    autotile::south, autotile::southWest, autotile::west, autotile::northWest};
constexpr Mask allCorners = autotile::surrounded & ~autotile::allSides;

/// The places of a tile that a set of this type colours.
Mask placesOf(const QString& type) {
    return type == "corner" ? allCorners
           : type == "edge" ? autotile::allSides
                            : autotile::surrounded;
}

QJsonObject wangColour(const QString& name, const char* colour, int tile) {
    return {{"name", name}, {"color", colour}, {"tile", tile}, {"probability", 1}};
}

} // namespace

QJsonObject wangSetOf(const ExportAtlas& atlas) {
    const Family family = atlas.terrain->family;
    const QString type = family == Family::Blob     ? "mixed"
                         : family == Family::Corner ? "corner"
                                                    : "edge";
    const int fullTile = autotile::shapeOf(family, autotile::surrounded);
    QJsonArray colours{wangColour(atlas.name, "#2ea043", fullTile)};
    // Tiled drops a tile with no colour at all, which a lone cell would be without a second one.
    const int outside = family == Family::Corner ? 0 : 2;
    if (outside != 0)
        colours.append(wangColour("Not " + atlas.name, "#8b949e", -1));
    QJsonArray tiles;
    for (int index = 0; index < atlas.tileCount(); ++index) {
        const std::optional<Mask> mask = atlas.tiles[index].mask;
        if (!mask)
            continue;
        QJsonArray id;
        for (const Mask place : wangOrder)
            id.append((place & placesOf(type)) == 0 ? 0 : (*mask & place) != 0 ? 1 : outside);
        tiles.append(QJsonObject{{"tileid", index}, {"wangid", id}});
    }
    return {{"name", atlas.name},
            {"type", type},
            {"tile", fullTile},
            {"colors", colours},
            {"wangtiles", tiles}};
}

} // namespace tilewright::tiled
