#include "core/formats/tiled/formats.h"

#include "core/base/tr.h"
#include "core/formats/tiled/reading/map_reader.h"
#include "core/formats/tiled/writing/map_writer.h"

namespace tilewright {
namespace {

template <tiled::Dialect dialect>
Result<void> writeDialect(const Map& map, const QString& path, const ExportOptions& options,
                          Task& task) {
    return tiled::writeTiledMap(map, path, dialect, options, task);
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
    const Features phaser{SeveralLayers,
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
                          Background,
                          Classes,
                          Properties,
                          MapProperties,
                          LayerProperties,
                          ObjectProperties,
                          TerrainProperties,
                          SheetProperties,
                          TileProperties};
    const Features tiled = phaser | Features{OddTiles, FlippedOddTiles, Tints};
    return {{.id = "tmx",
             .name = Tr::tr("Tiled map (XML)"),
             .extensions = {"tmx"},
             .read = tiled::readTiledMap,
             .write = writeDialect<Dialect::Tmx>,
             .holds = tiled},
            {.id = "tmj",
             .name = Tr::tr("Tiled map (JSON)"),
             .extensions = {"tmj", "json"},
             .recognises = looksLikeTmj,
             .read = tiled::readTiledMap,
             .write = writeDialect<Dialect::Tmj>,
             .holds = tiled},
            {.id = "phaser",
             .name = "Phaser",
             .extensions = {"json", "tmj"},
             .write = writeDialect<Dialect::Phaser>,
             .isDefaultFor = [](const Map&) { return false; },
             .holds = phaser}};
}

} // namespace tilewright
