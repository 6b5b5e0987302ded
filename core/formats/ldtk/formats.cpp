#include "core/formats/ldtk/formats.h"

namespace tilewright {

QList<Format> ldtkFormats() {
    return {};
}

} // namespace tilewright
