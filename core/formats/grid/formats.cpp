#include "core/formats/grid/formats.h"

namespace tilewright {

QList<Format> gridFormats() {
    return {};
}

} // namespace tilewright
