#include "core/formats/godot/formats.h"

#include "core/formats/exporting/effective_map.h"
#include "core/formats/godot/godot3_export.h"
#include "core/formats/godot/godot4_export.h"

namespace tilewright {

QList<Format> godotFormats() {
    using enum Feature;
    const Features both{SeveralLayers,   PlainTiles,      Terrains,         Animation,
                        TileAnimation,   Variants,        VariantWeights,   DualGridPainting,
                        Collision,       OddTiles,        Objects,          Texts,
                        ImageLayers,     ArtBeyondEdge,   Groups,           HiddenLayers,
                        LayerStyles,     Tints,           Classes,          Properties,
                        MapProperties,   LayerProperties, ObjectProperties, TerrainProperties,
                        TileProperties,  MemberTypes,     NestedValues,     PointValues,
                        NullValues,      Origin,          TransitionSets,   CollisionShapes,
                        OneWayCollision, PhysicsLayers,   ObjectOpacity,    Capsules,
                        RepeatingImages, Parallax,        BlendModes,       SortingByY,
                        Defaults,        OtherGrids};
    return {{.id = "godot4",
             .name = "Godot 4",
             .extensions = {"tscn"},
             .write = exportGodot4,
             .holds = both | Features{ManyColorSets, SetCenters, TextStyles},
             .alsoHolds = heldThroughTypes},
            {.id = "godot3",
             .name = "Godot 3",
             .extensions = {"tscn"},
             .write = exportGodot3,
             .holds = both | Features{Joins, ObliqueGrids},
             .alsoHolds = heldThroughTypes}};
}

} // namespace tilewright
