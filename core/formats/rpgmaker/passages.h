#pragma once

#include "core/formats/rpgmaker/project.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// The passage flags of a tile that blocks all four directions.
inline constexpr int blockedFlags = 0x0f;
/// VX Ace and later: the tile is drawn above characters, and has no say in passage.
inline constexpr int starFlag = 0x10;
inline constexpr int tableFlag = 0x80;
/// VX Ace and later: neither boat nor ship may enter; no airship may land.
inline constexpr int landFlags = 0x600;
inline constexpr int noLandingFlag = 0x800;

bool isSolid(Maker maker, int flags);

/// By tile ID: a tileset's 16 bits of flags, and above them XP's priority.
using Passages = std::vector<std::int32_t>;

// A map carries its tileset's passages twice: as they are in the project, and as edited. Only the
// bits in which the two differ are written, so a save takes back nobody else's change.

void rememberTileset(Map& map, const TilesetRecord& tileset);
/// The one that the map was read with, if this list of tilesets has it, with the same images.
[[nodiscard]] Result<std::optional<TilesetRecord>> ownTilesetIn(const DataFile& tilesets,
                                                                const Map& map);

/// As edited, the Solid switches included. Empty if the map's tileset was not found.
Passages passagesOf(const Map& map);
Passages savedPassagesOf(const Map& map);
void notePassagesSaved(Map& map, const Passages& saved);
/// Takes over the edits of a map with the same tileset, which has just been saved.
void takePassageEdits(Map& map, const Map& saved);
bool shareTileset(const Map& one, const Map& other);

/// The project's list of tilesets with the map's edits. Nothing if that is not the map's tileset.
[[nodiscard]] Result<std::optional<QByteArray>> withPassageEdits(const DataFile& tilesets,
                                                                 const Map& map);

// These serve `Conventions`.
QList<TileSetting> passageSettings(const Map& map, Cell kind);
void changePassageSetting(Map& map, const QList<Cell>& kinds, int index, int value);
QList<Passage> passagesOfCells(const Map& map, CellRect area);

} // namespace tilewright::rpgmaker
