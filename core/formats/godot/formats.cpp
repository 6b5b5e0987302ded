#include "core/formats/godot/formats.h"

#include "core/formats/godot/godot3_export.h"
#include "core/formats/godot/godot4_export.h"

namespace tilewright {

QList<Format> godotFormats() {
    return {{.id = "godot4", .name = "Godot 4", .extensions = {"tscn"}, .write = exportGodot4},
            {.id = "godot3", .name = "Godot 3", .extensions = {"tscn"}, .write = exportGodot3}};
}

} // namespace tilewright
