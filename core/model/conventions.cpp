#include "core/model/conventions.h"

#include "core/model/map.h"

namespace tilewright {

const Conventions* Conventions::usual() {
    static const Conventions conventions;
    return &conventions;
}

QList<Layer> Conventions::numberedLayers(const Map& map) const {
    return map.layers;
}

} // namespace tilewright
