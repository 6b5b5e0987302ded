#include "core/formats/image/formats.h"

namespace tilewright {

QList<Format> imageFormats() {
    return {};
}

} // namespace tilewright
