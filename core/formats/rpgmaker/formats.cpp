#include "core/formats/rpgmaker/formats.h"

namespace tilewright {

QList<Format> rpgMakerFormats() {
    return {};
}

} // namespace tilewright
