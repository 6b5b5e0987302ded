#pragma once

#include "core/base/task.h"
#include "core/formats/rpgmaker/project.h"
#include "core/formats/rpgmaker/project_edit.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

// Transfers, vehicles and the player's start name cells by their coordinates, and must follow them
// through a resize. A map keeps a list of the moves since it was read. Its own file is always
// written from the original, so it takes them all; other files take what they have not had yet.

using CellMoves = QList<CellMove>;

/// The cells of a map have moved: this one's own for 0, or those of another that it may lead to.
void noteCellMove(Map& map, int mapId, CellMove move);
/// `original` with the map's moves made in it. Its path gives the map's id.
[[nodiscard]] Result<QByteArray> withMovesMade(const Map& map, Maker maker,
                                               const DataFile& original);

CellMoves ownMoves(const Map& map);
/// Those that the rest of the project has had.
CellMoves sharedMoves(const Map& map);
void noteMovesShared(Map& map, const CellMoves& moves);
/// What takes the rest of the project from those to the map's own.
CellMoves pendingMoves(const Map& map);

/// Makes the moves in every other file that leads to this map. Warns of places that it now lacks.
[[nodiscard]] Result<ProjectEdit> movingTransfers(const Project& project, int mapId, CellSize size,
                                                  const CellMoves& moves, Task& task);

} // namespace tilewright::rpgmaker
