#include "core/formats/plain/formats.h"

#include "core/base/tr.h"
#include "core/formats/exporting/effective_map.h"
#include "core/formats/plain/csv_export.h"
#include "core/formats/plain/json_export.h"

namespace tilewright {
namespace {

/// See `JoinedAtlas`.
Features heldOnOtherGrids(const Map& map, const QString&) {
    return map.gridShape.isSquare() ? Features() : Features{Feature::OddTiles};
}

} // namespace

QList<Format> plainFormats() {
    using enum Feature;
    const Features json{SeveralLayers,
                        PlainTiles,
                        Terrains,
                        Pins,
                        Joins,
                        Meeting,
                        Outside,
                        Wrapping,
                        Animation,
                        TileAnimation,
                        Variants,
                        VariantWeights,
                        DualGridPainting,
                        Collision,
                        Objects,
                        ObjectAnimation,
                        Texts,
                        ImageLayers,
                        RepeatingImages,
                        ArtBeyondEdge,
                        Groups,
                        HiddenLayers,
                        LayerStyles,
                        Tints,
                        Background,
                        Classes,
                        Properties,
                        MapProperties,
                        LayerProperties,
                        ObjectProperties,
                        TerrainProperties,
                        TileProperties,
                        MemberTypes,
                        NestedValues,
                        PointValues,
                        NullValues,
                        Origin,
                        CollisionShapes,
                        OneWayCollision,
                        PhysicsLayers,
                        ObjectOpacity,
                        Capsules,
                        TextStyles,
                        Parallax,
                        BlendModes,
                        RareBlendModes,
                        SortingByY,
                        Defaults,
                        OtherGrids,
                        ObliqueGrids};
    return {{.id = "json",
             .name = Tr::tr("Plain JSON"),
             .extensions = {"json"},
             .write = exportJson,
             .holds = json,
             .alsoHolds =
                 [](const Map& map, const QString& path) {
                     return heldThroughTypes(map, path) | heldOnOtherGrids(map, path);
                 }},
            {.id = "csv",
             .name = Tr::tr("CSV per layer"),
             .extensions = {"csv"},
             .write = exportCsv,
             .holds = {SeveralLayers, PlainTiles, OtherGrids, ObliqueGrids},
             .alsoHolds = heldOnOtherGrids}};
}

} // namespace tilewright
