#include "core/formats/native/formats.h"

namespace tilewright {

QList<Format> nativeFormats() {
    return {};
}

} // namespace tilewright
