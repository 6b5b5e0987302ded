#include "core/formats/tiled/formats.h"

#include "core/base/tr.h"
#include "core/formats/tiled/document/property_elements.h"
#include "core/formats/tiled/kept_data.h"
#include "core/formats/tiled/reading/map_reader.h"
#include "core/formats/tiled/upgrade.h"
#include "core/formats/tiled/writing/linked_tilesets.h"
#include "core/formats/tiled/writing/map_writer.h"
#include "core/model/value_walk.h"

namespace tilewright {
namespace {

template <tiled::Dialect dialect>
Result<void> writeDialect(const Map& map, const QString& path, const ExportOptions& options,
                          Task& task) {
    return tiled::writeTiledMap(map, path, dialect, options, task);
}

/// In JSON a class's members have the types that the project beside the file declares.
Features heldThroughProject(const Map& map, const QString& path) {
    std::optional<tiled::ClassTypes> classes;
    bool isDeclared = true;
    forEachValue(map, [&](const Value& value, ValueOwner) {
        if (!isDeclared || !value.as<Properties>())
            return;
        if (!classes)
            classes = tiled::ClassTypes::around(path);
        isDeclared = classes->restores(value, path);
    });
    return isDeclared ? Features{Feature::MemberTypes} : Features();
}

bool looksLikeTmj(QByteArrayView head) {
    return std::ranges::any_of(
        std::array{"\"layers\"", "\"tilesets\"", "\"infinite\"", "\"tilewidth\""},
        [head](const char* key) { return head.contains(key); });
}

} // namespace

QList<Format> tiledFormats() {
    using tiled::Dialect;
    using enum Feature;
    const Features phaser{
        TypeNames,        TransitionSets,    ManyColorSets,    NestedValues,   Origin,
        SeveralLayers,    PlainTiles,        Terrains,         Pins,           Joins,
        Meeting,          Outside,           Wrapping,         Animation,      TileAnimation,
        Variants,         VariantWeights,    DualGridPainting, Collision,      CollisionShapes,
        OneWayCollision,  PhysicsLayers,     TextStyles,       Parallax,       Defaults,
        PointValues,      Objects,           ObjectAnimation,  Texts,          ImageLayers,
        RepeatingImages,  ArtBeyondEdge,     Groups,           HiddenLayers,   LayerStyles,
        Background,       Classes,           Properties,       MapProperties,  LayerProperties,
        ObjectProperties, TerrainProperties, SheetProperties,  TileProperties, OtherGrids};
    const Features tiled =
        phaser |
        Features{OddTiles,     FlippedOddTiles,   DrawingOrder, Tints, BlendModes,  RareBlendModes,
                 SortingByY,   ObjectOpacity,     Capsules,     Types, FieldLimits, ObjectTypes,
                 ObjectLimits, ObjectLayerColors, ObliqueGrids};
    QList<Format> formats{{.id = "tmx",
                           .name = Tr::tr("Tiled map (XML)"),
                           .extensions = {"tmx"},
                           .read = tiled::readTiledMap,
                           .write = writeDialect<Dialect::Tmx>,
                           .holds = tiled | Features{MemberTypes}},
                          {.id = "tmj",
                           .name = Tr::tr("Tiled map (JSON)"),
                           .extensions = {"tmj", "json"},
                           .recognises = looksLikeTmj,
                           .read = tiled::readTiledMap,
                           .write = writeDialect<Dialect::Tmj>,
                           .holds = tiled,
                           .alsoHolds = heldThroughProject},
                          {.id = "phaser",
                           .name = "Phaser",
                           .extensions = {"json", "tmj"},
                           .write = writeDialect<Dialect::Phaser>,
                           .isDefaultFor = [](const Map&) { return false; },
                           .holds = phaser,
                           .alsoHolds = heldThroughProject}};
    for (Format& format : formats) {
        format.nameForeignData = tiled::nameKeptData;
        format.nameForeignLooks = tiled::nameKeptLooks;
        format.differingLinks = tiled::differingTilesetFiles;
        format.upgradeForeignData = tiled::upgradeKeptData;
    }
    return formats;
}

} // namespace tilewright
