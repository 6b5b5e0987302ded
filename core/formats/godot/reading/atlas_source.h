#pragma once

#include "core/formats/godot/reading/resource_text.h"
#include "core/model/tileset.h"

#include <QSet>

namespace tilewright::godot {

/// A custom data layer of a TileSet.
struct DataLayer {
    QString name;
    bool holdsFloats = false;
};

/// What a TileSet says of all its sources, by Godot's numbers.
struct TileSetLayers {
    QMap<int, DataLayer> data;
    /// Our name of each; empty for the usual one.
    QMap<int, QString> physics;
};

struct TerrainTile {
    int terrainSet = -1;
    LabelledTile labelled;
};

/// What a TileSetAtlasSource holds. Its cells name the id that the sheet was given.
struct AtlasSource {
    TileSheet sheet;
    QList<TerrainTile> terrainTiles;
    /// Of each tile that is larger than one, in tiles.
    QMap<TilePos, QSize> largeTiles;
    /// By the tile and the number of the alternative.
    QMap<std::pair<TilePos, int>, Flips> alternatives;
    /// Godot's names of the settings that our model does not hold.
    QSet<QString> leftOut;
};

/// `sheet` has its id, name and image.
[[nodiscard]] Result<AtlasSource> readAtlasSource(const Section& section, TileSheet sheet,
                                                  const TileSetLayers& layers, const QString& file);

/// Notes a key that was not read, without its numbers, unless its value is zero or empty.
void noteLeftOut(QSet<QString>& leftOut, QStringView key, const Variant& value);

} // namespace tilewright::godot
