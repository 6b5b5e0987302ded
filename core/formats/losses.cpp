#include "core/formats/losses.h"

#include "core/base/tr.h"
#include "core/formats/map_survey.h"
#include "core/formats/registry.h"

namespace tilewright {
namespace {

struct FeatureName {
    Feature feature;
    QString name;
    /// Where this is lost too, its name covers both.
    std::optional<Feature> partOf;
};

QList<FeatureName> featureNames() {
    using enum Feature;
    return {
        {SeveralLayers, Tr::tr("layers above the bottom one")},
        {PlainTiles, Tr::tr("plain tiles")},
        {Terrains, Tr::tr("terrain rules")},
        {Pins, Tr::tr("pins (their tiles are kept)"), Terrains},
        {Joins, Tr::tr("joins between terrains (their tiles are kept)"), Terrains},
        {Meeting, Tr::tr("the rule that lays one terrain beneath another (its tiles are kept)"),
         Terrains},
        {Outside, Tr::tr("joins beyond the map's edge (their tiles are kept)"), Terrains},
        {Wrapping, Tr::tr("wrapping at the map's edge (its tiles are kept)"), Outside},
        {Animation, Tr::tr("animation")},
        {TileAnimation, Tr::tr("animation of plain tiles"), Animation},
        {Variants, Tr::tr("variants of terrains"), Terrains},
        {VariantWeights, Tr::tr("weights of variants"), Variants},
        {DualGridPainting, Tr::tr("dual-grid rules (their tiles are kept)"), Terrains},
        {TransitionSets, Tr::tr("transition sets (their tiles are kept)"), PlainTiles},
        {ManyColorSets, Tr::tr("transition sets of more than two terrains (their tiles are kept)"),
         TransitionSets},
        {SetCenters, Tr::tr("labels on the centres and flipped copies of tiles"), TransitionSets},
        {Swatches, Tr::tr("that terrains have no art (they become tiles of one colour)")},
        {Rules, Tr::tr("rules of rule layers (their tiles are kept)")},
        {Collision, Tr::tr("collision")},
        {CollisionShapes, Tr::tr("collision shapes of tiles"), Collision},
        {OneWayCollision, Tr::tr("one-way collision"), CollisionShapes},
        {PhysicsLayers, Tr::tr("physics layers"), CollisionShapes},
        {OddTiles, Tr::tr("sizes and offsets of tiles that do not fit a cell"), PlainTiles},
        {FlippedOddTiles, Tr::tr("exact places of flipped tiles that do not fit a cell"), OddTiles},
        {DrawingOrder, Tr::tr("the order in which overlapping tiles are drawn"), OddTiles},
        {Objects, Tr::tr("objects")},
        {ObjectAnimation, Tr::tr("animation of objects"), Objects},
        {ObjectOpacity, Tr::tr("opacity of objects"), Objects},
        {Capsules, Tr::tr("capsules (kept as rectangles)"), Objects},
        {Texts, Tr::tr("the words of text objects"), Objects},
        {TextStyles, Tr::tr("styles of text objects"), Texts},
        {ImageLayers, Tr::tr("image layers")},
        {RepeatingImages, Tr::tr("repetition of image layers"), ImageLayers},
        {ArtBeyondEdge, Tr::tr("art beyond the map's edge, which is cut off"), LayerStyles},
        {Groups, Tr::tr("groups (their layers are kept)"), SeveralLayers},
        {HiddenLayers, Tr::tr("which layers are hidden")},
        {LayerStyles, Tr::tr("opacity and offset of layers")},
        {Tints, Tr::tr("tints of layers")},
        {Parallax, Tr::tr("parallax")},
        {BlendModes, Tr::tr("blend modes of layers")},
        {RareBlendModes, Tr::tr("blend modes other than Add and Multiply"), BlendModes},
        {SortingByY, Tr::tr("sorting of tiles by Y")},
        {Background, Tr::tr("the background colour")},
        {Classes, Tr::tr("classes of the map and its layers")},
        {Properties, Tr::tr("properties")},
        {MapProperties, Tr::tr("properties of the map"), Properties},
        {LayerProperties, Tr::tr("properties of layers"), Properties},
        {ObjectProperties, Tr::tr("properties of objects"), Properties},
        {TerrainProperties, Tr::tr("properties of terrains"), Properties},
        {SheetProperties, Tr::tr("properties of sheets"), Properties},
        {TileProperties, Tr::tr("classes and properties of tiles"), Properties},
        {Defaults, Tr::tr("default values of custom types"), Properties},
        {TypeNames, Tr::tr("names of custom types (their values are kept)"), Properties},
        {MemberTypes,
         Tr::tr("types of class members that no Tiled project declares (their values are kept)"),
         Properties},
        {NestedValues, Tr::tr("classes and mixed lists (kept as JSON text)"), Properties},
        {PointValues, Tr::tr("points as values (their x and y are kept)"), Properties},
        {TileValues, Tr::tr("tiles as values (their sheet, column and row are kept)"), Properties},
        {NullValues, Tr::tr("unset values (kept as empty text)"), Properties},
        {Links, Tr::tr("references to objects of other maps"), Properties},
        {Origin, Tr::tr("the origin of an infinite map (its top left cell becomes 0, 0)")},
        {Stamps, Tr::tr("saved stamps")},
        {Types, Tr::tr("definitions of custom types")},
        {FieldLimits, Tr::tr("ranges and requirements of fields"), Types},
        {ObjectTypes, Tr::tr("pictures and sizes of object types"), Types},
        {ObjectLimits, Tr::tr("limits of object types"), ObjectTypes},
        {ObjectLayerColors, Tr::tr("colours of object layers"), Objects},
    };
}

} // namespace

Result<void> checkGridFits(const Map& map, const Format& format, const QString& path) {
    const GridKind kind = map.gridShape.kind;
    if (kind != GridKind::Square && !format.holds.contains(Feature::OtherGrids))
        return fail(
            ErrorCode::Unsupported,
            Tr::tr("%1 has only square grids, and this map's grid is not square.").arg(format.name),
            path);
    if (kind == GridKind::Oblique && !format.holds.contains(Feature::ObliqueGrids))
        return fail(ErrorCode::Unsupported, Tr::tr("%1 has no oblique grids.").arg(format.name),
                    path);
    return {};
}

QString lossWarning(const Map& map, const Format& format, const QString& path) {
    const Features holds =
        format.holds | (format.alsoHolds ? format.alsoHolds(map, path) : Features());
    const auto has = surveyOf(map);
    QStringList names;
    for (const auto& [feature, name, partOf] : featureNames()) {
        const bool matters = format.read || feature < Feature::Stamps;
        if (matters && !holds.contains(feature) && (!partOf || holds.contains(*partOf)) &&
            has(feature))
            names.append(name);
    }
    for (const Format& other : allFormats()) {
        if (other.nameForeignData == format.nameForeignData)
            continue;
        if (other.nameForeignLooks && !holds.contains(Feature::ForeignLooks))
            names += other.nameForeignLooks(map);
        if (other.nameForeignData && !holds.contains(Feature::ForeignData))
            names += other.nameForeignData(map);
    }
    names.removeDuplicates();
    if (names.isEmpty())
        return {};
    return Tr::tr("The %1 export cannot hold: %2.").arg(format.name, names.join("; "));
}

} // namespace tilewright
