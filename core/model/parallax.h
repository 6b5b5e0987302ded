#pragma once

#include "core/model/map.h"

namespace tilewright {

inline constexpr QPointF noParallax{1, 1};

/// How far parallax moves a layer while the camera's centre is on this pixel, as in Tiled.
inline QPointF parallaxShift(std::optional<QPointF> camera, const Map& map, QPointF parallax) {
    const QPointF way = camera.value_or(map.parallaxOrigin) - map.parallaxOrigin;
    return {(1 - parallax.x()) * way.x(), (1 - parallax.y()) * way.y()};
}

/// Where a layer's origin is seen, in the map's pixels.
inline QPointF offsetSeenFrom(std::optional<QPointF> camera, const Map& map, LayerId id) {
    const Layer* layer = map.layer(id);
    const LayerStyle style = layer ? map.styleOf(*layer) : LayerStyle();
    return style.offset + parallaxShift(camera, map, style.parallax);
}

} // namespace tilewright
