#include "core/edit/tileset/swatches.h"

#include <QColor>

namespace tilewright {

Terrain newSwatch(const Map& map, const QString& name) {
    constexpr int firstHue = 210;
    constexpr int goldenAngle = 137;
    const auto earlier = static_cast<int>(std::ranges::count_if(
        map.tileset.terrains, [](const Terrain& other) { return other.swatch.has_value(); }));
    Terrain terrain{
        .name = name,
        .meeting = map.conventions->letsTerrainsMeet() ? Meeting::Ground : Meeting::Apart,
        .swatch = QColor::fromHsv((firstHue + earlier * goldenAngle) % 360, 130, 205).rgb()};
    terrain.art.grid.tileSize = map.tileSize;
    return terrain;
}

Map withCellsOnly(Map map) {
    map.background.reset();
    for (Layer& layer : map.layers) {
        if (layer.as<ObjectLayer>())
            layer.content = ObjectLayer{};
        else if (layer.as<ImageLayer>())
            layer.content = ImageLayer{};
    }
    for (Terrain& terrain : map.tileset.terrains) {
        if (terrain.art.image.isNull() && !terrain.isSetColor) {
            terrain.swatch = qRgba(0, 0, 0, 0);
            terrain.meeting = Meeting::Apart;
        }
    }
    return map;
}

} // namespace tilewright
