#pragma once

#include "core/art/layout_table.h"
#include "core/import/detect/tile_sampler.h"

namespace tilewright {

/// Joins blocks that stand side by side as frames of one terrain. `frames` says how many make a
/// terrain; without it, blocks are frames when they look nearly the same.
QList<SheetBlock> groupFrames(const QList<SheetBlock>& blocks, TileSampler& sampler,
                              std::optional<int> frames);

/// How many frames a single block has, judging by what follows it.
/// `leniency` widens how much they may differ.
int framesFrom(const SheetBlock& first, TileSampler& sampler, double leniency = 1);

/// Whether a sheet one tile high is a ground tile in motion, as RPG Maker XP allows.
bool isAnimatedStrip(TileSampler& sampler);

} // namespace tilewright
