#include "core/formats/exporting/export_losses.h"

#include "core/base/tr.h"

namespace tilewright {
namespace {

/// Questions about what the map shows. Terrains and sheets that no layer holds do not count.
struct LossSurvey {
    const ExportJob& job;

    bool anyLayer(const std::function<bool(const Layer&)>& test) const {
        return std::ranges::any_of(job.map().layers, test);
    }
    bool anyAtlas(const std::function<bool(const ExportAtlas&)>& test) const {
        return anyAtlasIn(job.usage(), test);
    }
    bool anyAtlasIn(const LayerUsage& usage,
                    const std::function<bool(const ExportAtlas&)>& test) const {
        return std::ranges::any_of(job.tiles().atlases(), [&](const ExportAtlas& atlas) {
            return (atlas.terrain ? usage.holds(atlas.terrain->id)
                                  : usage.holds(atlas.sheet->id)) &&
                   test(atlas);
        });
    }
    bool anyTile(const std::function<bool(const ExportTile&)>& test) const {
        return anyAtlas(
            [&](const ExportAtlas& atlas) { return std::ranges::any_of(atlas.tiles, test); });
    }

    bool isOdd(const ExportAtlas& atlas) const {
        return (atlas.sheet && !atlas.sheet->drawOffset.isNull()) ||
               std::ranges::any_of(atlas.tiles, [this](const ExportTile& tile) {
                   return !tile.image.isNull() && tile.image.size() != job.map().tileSize;
               });
    }
    bool flipsOddTiles(const Layer& layer) const {
        const LayerUsage& usage = job.usage(layer);
        return layer.as<GridLayer>() && (usage.flips >> 1).any() &&
               anyAtlasIn(usage, [this](const ExportAtlas& atlas) { return isOdd(atlas); });
    }
    bool hasJoins(const Layer& layer) const {
        const LayerUsage& usage = job.usage(layer);
        return anyAtlasIn(usage, [&](const ExportAtlas& atlas) {
            const auto isHere = [&](TerrainId id) { return usage.holds(id); };
            return atlas.terrain && (atlas.terrain->joins.anything ||
                                     std::ranges::any_of(atlas.terrain->joins.terrains, isHere));
        });
    }
    bool hasTerrainAtEdge(const Layer& layer) const {
        const auto* content = layer.as<GridLayer>();
        const CellSize size = job.map().size;
        const auto isTerrain = [&](int x, int y) { return content->cells.at({x, y}).isTerrain(); };
        bool found = false;
        for (int x = 0; content && !found && x < size.width; ++x)
            found = isTerrain(x, 0) || isTerrain(x, size.height - 1);
        for (int y = 0; content && !found && y < size.height; ++y)
            found = isTerrain(0, y) || isTerrain(size.width - 1, y);
        return found;
    }
    bool hasAnimatedObjects(const Layer& layer) const {
        const auto* content = layer.as<ObjectLayer>();
        return content && std::ranges::any_of(content->objects, [this](const MapObject& object) {
                   const TileRef tile = object.tile.tile();
                   const TileSheet* sheet =
                       object.tile.isTile() ? job.map().tileset.sheet(tile.sheet) : nullptr;
                   return sheet && !sheet->tiles.value(tile.pos).animation.isEmpty();
               });
    }

    bool has(Loss loss) const;
};

bool hasLayerStyle(const Layer& layer) {
    return !layer.visible || layer.opacity != 1 || !layer.offset.isNull() || layer.tint;
}

bool repeatsImage(const Layer& layer) {
    const auto* content = layer.as<ImageLayer>();
    return content && (content->repeatX || content->repeatY);
}

bool hasTileProperties(const ExportAtlas& atlas) {
    return atlas.sheet && std::ranges::any_of(atlas.sheet->tiles, [](const TileData& data) {
               return !data.properties.isEmpty();
           });
}

bool LossSurvey::has(Loss loss) const {
    switch (loss) {
    case Loss::Terrains:
        return job.usage().terrains.any();
    case Loss::Pins:
        return job.usage().pins;
    case Loss::Joins:
        return anyLayer([this](const Layer& layer) { return hasJoins(layer); });
    case Loss::Outside:
        return job.map().outside != Outside::Open &&
               anyLayer([this](const Layer& layer) { return hasTerrainAtEdge(layer); });
    case Loss::Wrapping:
        return job.map().outside != Outside::Joined && has(Loss::Outside);
    case Loss::DualGridPainting:
        return anyAtlas(
            [](auto& it) { return it.terrain && it.terrain->family == Family::Corner; });
    case Loss::VariantWeights:
        return anyTile([](auto& tile) { return tile.shape >= 0 && tile.weight != 1; });
    case Loss::Animation:
        return anyTile([](auto& tile) { return !tile.animation.isEmpty(); });
    case Loss::Collision:
        return anyTile(&ExportTile::solid);
    case Loss::OddTiles:
        return anyAtlas([this](const ExportAtlas& atlas) { return isOdd(atlas); });
    case Loss::FlippedOddTiles:
        return anyLayer([this](const Layer& layer) { return flipsOddTiles(layer); });
    case Loss::Objects:
        return anyLayer([](const Layer& layer) { return layer.as<ObjectLayer>(); });
    case Loss::ObjectAnimation:
        return anyLayer([this](const Layer& layer) { return hasAnimatedObjects(layer); });
    case Loss::ImageLayers:
        return anyLayer([](const Layer& layer) { return layer.as<ImageLayer>(); });
    case Loss::RepeatingImages:
        return anyLayer(repeatsImage);
    case Loss::Groups:
        return anyLayer([](const Layer& layer) { return layer.as<GroupLayer>(); });
    case Loss::LayerStyles:
        return anyLayer(hasLayerStyle);
    case Loss::Tints:
        return anyLayer([](const Layer& layer) { return layer.tint.has_value(); });
    case Loss::Background:
        return job.map().background.has_value();
    case Loss::Properties:
        return !job.map().properties.isEmpty() || has(Loss::LayerProperties) ||
               has(Loss::SheetProperties) || has(Loss::TerrainProperties) ||
               anyAtlas(hasTileProperties);
    case Loss::SheetProperties:
        return anyAtlas([](auto& it) { return it.sheet && !it.sheet->properties.isEmpty(); });
    case Loss::LayerProperties:
        return anyLayer([](const Layer& layer) { return !layer.properties.isEmpty(); });
    case Loss::TerrainProperties:
        return anyAtlas([](auto& it) { return it.terrain && !it.terrain->properties.isEmpty(); });
    }
    return false;
}

QString lossName(Loss loss) {
    const QMap<Loss, QString> names{
        {Loss::Terrains, Tr::tr("terrain rules")},
        {Loss::Pins, Tr::tr("pins (their tiles are kept)")},
        {Loss::Joins, Tr::tr("joins between terrains (their tiles are kept)")},
        {Loss::Outside, Tr::tr("joins beyond the map's edge (their tiles are kept)")},
        {Loss::Wrapping, Tr::tr("wrapping at the map's edge (its tiles are kept)")},
        {Loss::DualGridPainting, Tr::tr("dual-grid rules (their tiles are kept)")},
        {Loss::VariantWeights, Tr::tr("weights of variants")},
        {Loss::Animation, Tr::tr("animation")},
        {Loss::Collision, Tr::tr("collision")},
        {Loss::OddTiles, Tr::tr("sizes and offsets of tiles that do not fit a cell")},
        {Loss::FlippedOddTiles, Tr::tr("exact places of flipped tiles that do not fit a cell")},
        {Loss::Objects, Tr::tr("objects")},
        {Loss::ObjectAnimation, Tr::tr("animation of objects")},
        {Loss::ImageLayers, Tr::tr("image layers")},
        {Loss::RepeatingImages, Tr::tr("repetition of image layers")},
        {Loss::Groups, Tr::tr("groups (their layers are kept)")},
        {Loss::LayerStyles, Tr::tr("visibility, opacity, offset and tint of layers")},
        {Loss::Tints, Tr::tr("tints of layers")},
        {Loss::Background, Tr::tr("the background colour")},
        {Loss::Properties, Tr::tr("properties")},
        {Loss::SheetProperties, Tr::tr("properties of sheets")},
        {Loss::LayerProperties, Tr::tr("properties of layers")},
        {Loss::TerrainProperties, Tr::tr("properties of terrains")}};
    return names[loss];
}

} // namespace

void warnOfLosses(const ExportJob& job, const QString& target, std::initializer_list<Loss> losses) {
    QStringList names;
    for (const Loss loss : losses) {
        if (LossSurvey{job}.has(loss))
            names.append(lossName(loss));
    }
    if (!names.isEmpty())
        job.task().warn(
            Tr::tr("The %1 export cannot hold: %2.").arg(target, names.join(QStringLiteral("; "))));
}

} // namespace tilewright
