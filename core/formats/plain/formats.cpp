#include "core/formats/plain/formats.h"

namespace tilewright {

QList<Format> plainFormats() {
    return {};
}

} // namespace tilewright
