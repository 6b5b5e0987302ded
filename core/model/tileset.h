#pragma once

#include "core/model/named_stamp.h"
#include "core/model/rules.h"
#include "core/model/terrain.h"
#include "core/model/tile_sheet.h"
#include "core/model/types.h"

namespace tilewright {

/// The level of every `Meeting::Raised` terrain, which is above all ground.
inline constexpr int raisedLevel = limits::terrains + 1;

/// Everything that a map can be painted with.
struct Tileset {
    /// In palette order, which is also from lowest to highest where they overlap.
    QList<Terrain> terrains;
    QList<TileSheet> sheets;
    /// The absolute path of the file that maps share it through. Empty when it is embedded.
    QString file;
    QList<NamedStamp> stamps{};
    QList<TransitionSet> sets{};
    /// No newcomer gets a lower id, since another map may still hold that of something removed.
    /// Zero while the highest id in use says as much.
    int nextTerrainId = 0;
    int nextSheetId = 0;
    /// `file` was not found, and the terrains and sheets here are placeholders.
    bool isMissing = false;
    /// Those besides the usual one, in the order of an engine's bits.
    QStringList physicsLayers{};
    /// No two of these types share a name.
    QList<EnumType> enums{};
    QList<ClassType> classes{};
    QList<RuleSet> ruleSets{};

    bool isShared() const { return !file.isEmpty() && !isMissing; }

    /// Null when there is none with this id or name.
    const Terrain* terrain(TerrainId id) const;
    const TileSheet* sheet(SheetId id) const;
    const EnumType* enumType(const QString& name) const;
    const ClassType* classType(const QString& name) const;
    const RuleSet* ruleSet(RuleSetId id) const;
    Terrain* editTerrain(TerrainId id);
    TileSheet* editSheet(SheetId id);

    // `terrain` must be one of `terrains` itself, and no copy.

    /// A terrain runs on beneath those of a higher level. 0 for one that stays apart.
    int levelOf(const Terrain& terrain) const;
    /// Whether it draws no border towards `other`.
    bool joins(const Terrain& terrain, Cell other) const;
    /// The same as a rule.
    JoinRule joinsOf(const Terrain& terrain) const;

    bool isSolid(Cell cell) const;

    /// Each gives the newcomer the next free id, and fails past the limit.
    [[nodiscard]] Result<TerrainId> addTerrain(Terrain terrain);
    [[nodiscard]] Result<SheetId> addSheet(TileSheet sheet);

    /// Keeps newcomers from any id that `other` has or had.
    void retireIdsOf(const Tileset& other);

    /// The index of the set that has this colour, or -1.
    int setWithColor(TerrainId id) const;
    /// Adds a terrain to the palette as one more colour of the set at `index`.
    [[nodiscard]] Result<TerrainId> addSetColor(int index, Terrain terrain, SetColor color = {});

    bool operator==(const Tileset&) const = default;
};

} // namespace tilewright
