#pragma once

#include "core/model/tileset.h"

namespace tilewright {

// None of these changes a cell: what was painted with a set is plain tiles, and stays.

/// Takes a colour out of the palette and out of its set, with the tiles that have it. The set goes
/// with its last colour.
void removeSetColor(Tileset& tileset, TerrainId color);

/// Removes the set at `index`, and its colours from the palette.
void removeSet(Tileset& tileset, int index);

/// Takes a sheet's tiles out of all sets, and removes the sets that had no others.
void removeSheetFromSets(Tileset& tileset, SheetId sheet);

/// What a tile of the set has, or else no labels.
LabelledTile labelsOf(const TransitionSet& set, TileRef tile);

/// Replaces a tile's labels. One without any leaves the set.
void setLabels(TransitionSet& set, const LabelledTile& labelled);

/// Keeps what it can of the labels: an edge between two corners of one colour gets that colour,
/// and so does a corner between two such edges.
void setKind(TransitionSet& set, SetKind kind);

} // namespace tilewright
