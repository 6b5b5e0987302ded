#include "core/model/map.h"

#include "core/base/tr.h"
#include "core/model/find_by_id.h"

#include <QRandomGenerator>

#include <cmath>

namespace tilewright {
namespace {

QRgb multiplyTints(QRgb a, QRgb b) {
    return qRgba(qRed(a) * qRed(b) / 255, qGreen(a) * qGreen(b) / 255, qBlue(a) * qBlue(b) / 255,
                 qAlpha(a) * qAlpha(b) / 255);
}

} // namespace

Map Map::blank(CellSize size, QSize tileSize, GridShape gridShape) {
    Map map;
    map.size = size;
    map.tileSize = tileSize;
    map.gridShape = gridShape;
    Layer ground;
    ground.id = map.unusedLayerId();
    ground.name = Tr::tr("Ground");
    map.layers.append(ground);
    return map;
}

QRect Map::pixelRect(CellRect cells) const {
    return lattice().pixelsOf(cells);
}

QPointF Map::pixelOrigin() const {
    if (!origin)
        return {};
    // Not the origin of a map of this size, which would move as the map grows.
    return Lattice(tileSize, gridShape).centreOf(*origin) - lattice().centreOf({});
}

CellPos Map::cellAt(QPointF pixel) const {
    return lattice().cellAt(pixel);
}

int Map::layerIndex(LayerId id) const {
    return indexOfId(layers, id);
}

const Layer* Map::layer(LayerId id) const {
    return findById(layers, id);
}

Layer* Map::editLayer(LayerId id) {
    return editById(layers, id);
}

const CellGrid* Map::grid(LayerId id) const {
    const Layer* found = layer(id);
    return found && found->as<GridLayer>() ? &found->as<GridLayer>()->cells : nullptr;
}

CellGrid* Map::editGrid(LayerId id) {
    return grid(id) ? &editLayer(id)->as<GridLayer>()->cells : nullptr;
}

LayerStyle Map::styleOf(const Layer& layer) const {
    const Layer* group = layer.parent == noLayer ? nullptr : this->layer(layer.parent);
    LayerStyle style = group ? styleOf(*group) : LayerStyle{};
    style.visible = style.visible && layer.visible;
    style.locked = style.locked || layer.locked;
    style.opacity *= layer.opacity;
    style.offset += layer.offset;
    if (layer.tint)
        style.tint = multiplyTints(style.tint, *layer.tint);
    style.parallax = {style.parallax.x() * layer.parallax.x(),
                      style.parallax.y() * layer.parallax.y()};
    if (layer.blend != BlendMode::Normal)
        style.blend = layer.blend;
    return style;
}

int Map::subtreeEnd(int index) const {
    int end = index + 1;
    while (end < layers.size() && layers[end].parent == layers[index].id)
        end = subtreeEnd(end);
    return end;
}

LayerId Map::unusedLayerId() const {
    constexpr std::int32_t highestCountedFrom = 1 << 30;
    std::int32_t next = std::max(1, nextLayerId);
    for (const Layer& present : layers) {
        if (const auto id = static_cast<std::int32_t>(present.id); id < highestCountedFrom)
            next = std::max(next, id + 1);
    }
    while (layer(LayerId{next}))
        ++next;
    return LayerId{next};
}

ObjectId Map::unusedObjectId() const {
    for (;;) {
        const ObjectId id{QRandomGenerator::global()->bounded(1, 1 << 30)};
        const bool used = std::ranges::any_of(layers, [id](const Layer& present) {
            const auto* content = present.as<ObjectLayer>();
            return content && findById(content->objects, id);
        });
        if (!used)
            return id;
    }
}

} // namespace tilewright
