#include "core/formats/ldtk/formats.h"

#include "core/formats/ldtk/ldtk_export.h"

namespace tilewright {

QList<Format> ldtkFormats() {
    using enum Feature;
    const Features holds{
        SeveralLayers, PlainTiles,    Terrains,         Pins,           Joins,
        Outside,       Variants,      Collision,        Objects,        ObjectAnimation,
        Texts,         ArtBeyondEdge, HiddenLayers,     LayerStyles,    Background,
        Properties,    MapProperties, ObjectProperties, TileProperties, MemberTypes,
        NullValues,    Origin};
    return {{.id = "ldtk",
             .name = "LDtk",
             .extensions = {"ldtk"},
             .write = exportLdtk,
             .holds = holds}};
}

} // namespace tilewright
