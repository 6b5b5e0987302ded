#include "core/formats/godot/formats.h"

namespace tilewright {

QList<Format> godotFormats() {
    return {};
}

} // namespace tilewright
