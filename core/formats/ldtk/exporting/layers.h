#pragma once

#include "core/formats/exporting/text_output.h"
#include "core/formats/ldtk/exporting/terrain_rules.h"
#include "core/formats/ldtk/exporting/tilesets.h"
#include "core/formats/ldtk/writing/entities.h"

namespace tilewright::ldtk {

/// A map's layers as LDtk's. The cells of a layer with terrains become an IntGrid layer with rules
/// and, above it, a Tiles layer that holds plain tiles and overrides the rules where they would
/// give another shape, as for pins. An auto layer has such a Tiles layer too, if anything overrides
/// it.
class Layers {
public:
    /// What it is given must outlive it.
    [[nodiscard]] static Result<Layers> of(Project& project, const Entities& entities,
                                           const RulePlan& plan, const Tilesets& tilesets);

    QJsonArray definitions() const;
    /// `job` has the level's map.
    [[nodiscard]] Result<void> writeInstances(TextOutput& out, const Level& level,
                                              ExportJob& job) const;

private:
    enum class Type { IntGrid, Tiles, Entities, AutoLayer };

    struct Entry {
        Type type = Type::Tiles;
        int uid = 0;
        QString identifier;
        const Layer* layer = nullptr;
        const Plane* plane = nullptr;
        /// Shared by an IntGrid layer and the Tiles layer that comes directly before it.
        std::shared_ptr<const TerrainRules> rules;
        const AutoLayer* autoLayer = nullptr;
        /// Its definition; undefined if it has none.
        QJsonValue tileset = QJsonValue::Undefined;
        /// What its rules add to its definition.
        QJsonObject definition{};
        /// The uids of the groups that each level turns on or off.
        QMap<RuleGroupId, int> optionalGroups{};
        int ruleShift = 0;
    };

    /// An entry in one level, with the level's own counterparts. Each is null if it has none.
    struct Instance {
        const Entry& entry;
        const Level& level;
        ExportJob& job;
        const Layer* layer = nullptr;
        const Plane* plane = nullptr;
        const AutoLayer* autoLayer = nullptr;
    };

    Layers(Project& project, const Entities& entities) : m_project(project), m_entities(entities) {}

    /// On top of those that there are.
    Entry& add(const QString& name, Entry entry);
    /// The Tiles layer that overrides the topmost one.
    void addOverrides(Entry entry);
    void addPlane(const Plane& plane, const WatchedValues* watched, const QJsonValue& tileset);
    [[nodiscard]] Result<void> addAutoLayer(const Layer& layer, const AutoLayer& rules,
                                            const WatchedValues& watched,
                                            const QJsonValue& tileset);
    void writeAutoTiles(TextOutput& out, const Instance& instance) const;

    QJsonObject instanceHead(const Instance& instance) const;
    CellSize sizeOf(const Instance& instance) const;
    void writeEntities(TextOutput& out, const Instance& instance) const;
    [[nodiscard]] Result<void> writeValues(TextOutput& out, const Instance& instance) const;
    [[nodiscard]] Result<void> writeTiles(TextOutput& out, const Instance& instance) const;
    void writeTile(TextOutput& out, CellPos pos, TileNumber number) const;

    Project& m_project;
    const Entities& m_entities;
    UniqueNames m_names;
    /// Top first.
    QList<Entry> m_entries;
};

} // namespace tilewright::ldtk
