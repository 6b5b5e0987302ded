#pragma once

#include "core/formats/exporting/export_job.h"

namespace tilewright {

/// What a map may have and a target may lack.
enum class Loss {
    Terrains,
    Pins,
    Joins,
    /// Any rule for the outside but an open one.
    Outside,
    Wrapping,
    DualGridPainting,
    VariantWeights,
    Animation,
    Collision,
    OddTiles,
    FlippedOddTiles,
    Objects,
    ObjectAnimation,
    ImageLayers,
    RepeatingImages,
    Groups,
    LayerStyles,
    Tints,
    Background,
    Properties,
    SheetProperties,
    LayerProperties,
    TerrainProperties,
};

/// Gives one warning that lists those of `losses` that the map has, if any.
void warnOfLosses(const ExportJob& job, const QString& target, std::initializer_list<Loss> losses);

} // namespace tilewright
