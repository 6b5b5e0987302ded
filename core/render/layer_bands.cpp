#include "core/render/layer_bands.h"

namespace tilewright {

QList<LayerBand> bandsOf(const Map& map, bool withParallax) {
    QList<LayerBand> bands(1);
    bool isFirstShown = true;
    bool blends = false;
    for (int index = 0; index < map.layers.size(); ++index) {
        const LayerStyle style = map.styleOf(map.layers[index]);
        if (!style.visible || map.layers[index].as<GroupLayer>())
            continue;
        blends = blends || style.blend != BlendMode::Normal;
        LayerBand& last = bands.last();
        // Only the first band holds all that a layer in it is to be blended with.
        const bool standsAlone = bands.size() > 1 && (style.blend != BlendMode::Normal ||
                                                      last.blend != BlendMode::Normal);
        if (std::exchange(isFirstShown, false) && withParallax) {
            last.parallax = style.parallax;
        } else if (withParallax && (style.parallax != last.parallax || standsAlone)) {
            last.end = index;
            bands.append({.first = index, .parallax = style.parallax, .blend = style.blend});
        }
    }
    // In a game the background is there to be blended with.
    if (blends && qAlpha(map.background.value_or(0)) == 255)
        bands.first().ground = map.background.value_or(0);
    return bands;
}

} // namespace tilewright
