#include "core/formats/tiled/parts/layer_effects.h"

#include "core/formats/tiled/parts/fields.h"
#include "core/model/enum_names.h"

namespace tilewright::tiled {
namespace {

template <typename Enum>
void takeUnusualName(QJsonObject& element, const char* key, Enum& value) {
    if (const auto named = enumNamed<Enum>(element.value(key).toString());
        named && *named != Enum{}) {
        value = *named;
        element.remove(key);
    }
}

} // namespace

void takeLayerEffects(QJsonObject& element, Layer& layer) {
    layer.parallax = bounded({takeUnusual(element, "parallaxx", 1).toDouble(layer.parallax.x()),
                              takeUnusual(element, "parallaxy", 1).toDouble(layer.parallax.y())});
    takeUnusualName(element, "mode", layer.blend);
    if (auto* content = layer.as<ObjectLayer>(); content && !content->color)
        content->color = takeColor(element, "color");
}

void putLayerEffects(QJsonObject& element, const Layer& layer) {
    putUnusual(element, "parallaxx", layer.parallax.x(), 1);
    putUnusual(element, "parallaxy", layer.parallax.y(), 1);
    putUnusual(element, "mode", nameOf(layer.blend), "normal");
    if (const auto* content = layer.as<ObjectLayer>())
        putColor(element, "color", content->color);
}

void takeMapEffects(QJsonObject& root, Map& map, bool hasParallax) {
    takeUnusualName(root, "renderorder", map.renderOrder);
    const QPointF stated(takeUnusual(root, "parallaxoriginx", 0).toDouble(),
                         takeUnusual(root, "parallaxoriginy", 0).toDouble());
    if (hasParallax || !stated.isNull())
        map.parallaxOrigin = bounded(stated - map.pixelOrigin());
}

void putMapEffects(QJsonObject& root, const Map& map) {
    root["renderorder"] = nameOf(map.renderOrder);
    if (map.parallaxOrigin.isNull() && !hasParallax(map))
        return;
    const QPointF stated = map.parallaxOrigin + map.pixelOrigin();
    putUnusual(root, "parallaxoriginx", stated.x(), 0);
    putUnusual(root, "parallaxoriginy", stated.y(), 0);
}

bool hasParallax(const Map& map) {
    return std::ranges::any_of(map.layers,
                               [](const Layer& layer) { return layer.parallax != QPointF(1, 1); });
}

} // namespace tilewright::tiled
