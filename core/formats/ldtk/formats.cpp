#include "core/formats/ldtk/formats.h"

#include "core/formats/ldtk/ldtk_export.h"

namespace tilewright {

QList<Format> ldtkFormats() {
    return {{.id = "ldtk", .name = "LDtk", .extensions = {"ldtk"}, .write = exportLdtk}};
}

} // namespace tilewright
