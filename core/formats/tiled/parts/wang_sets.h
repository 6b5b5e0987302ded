#pragma once

#include "core/formats/exporting/export_atlas.h"

namespace tilewright::tiled {

/// The terrain set with which Tiled's brush paints a terrain's atlas.
QJsonObject wangSetOf(const ExportAtlas& atlas);

/// A terrain made of whole tiles of a sheet.
struct WangTerrain {
    Terrain terrain;
    /// The shape that each tile stands for when it is met in a layer.
    QMap<TilePos, int> shapes;
};

/// The terrains of those of a sheet's kept terrain sets that have one or two colours.
///
/// The colour with the most shapes gets the borders, and a second colour is the plain ground around
/// it. Where the set lacks a shape, the most similar tile stands in, as with Tiled's brush. A
/// corner set becomes a blob terrain whose borders run through its outermost cells, so that its
/// tiles stay on the map's grid.
QList<WangTerrain> wangTerrainsOf(const TileSheet& sheet, QSize cellSize);

} // namespace tilewright::tiled
