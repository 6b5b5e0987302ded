#pragma once

#include "core/model/tileset.h"

#include <QStringList>

namespace tilewright {

/// Its own group, or else the name of the transition set that it is a colour of.
QString groupOf(const Tileset& tileset, const Terrain& terrain);
/// In the order of their first terrains.
QStringList terrainGroups(const Tileset& tileset);
void setGroup(Tileset& tileset, const QList<TerrainId>& terrains, const QString& group);

/// Whether each word of `search` is in its name or its group's, whatever the case.
bool matchesSearch(const Tileset& tileset, const Terrain& terrain, const QString& search);

/// The palette with these terrains together, in their present order, before the one at `gap`.
QList<Terrain> withTerrainsMoved(const QList<Terrain>& palette, const QList<TerrainId>& moved,
                                 int gap);

} // namespace tilewright
