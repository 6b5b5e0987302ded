#pragma once

#include "core/model/map.h"

namespace tilewright::tiled {

/// Parallax, blend mode and an object layer's colour. The layer must have its content.
void takeLayerEffects(QJsonObject& element, Layer& layer);
void putLayerEffects(QJsonObject& element, const Layer& layer);

/// The render order and the origin of parallax. The map must have its own origin. Without
/// `hasParallax`, an origin of parallax that the file does not state means nothing.
void takeMapEffects(QJsonObject& root, Map& map, bool hasParallax);
void putMapEffects(QJsonObject& root, const Map& map);

bool hasParallax(const Map& map);

} // namespace tilewright::tiled
