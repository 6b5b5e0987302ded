#include "core/formats/tiled/formats.h"

namespace tilewright {

QList<Format> tiledFormats() {
    return {};
}

} // namespace tilewright
