#pragma once

#include "core/formats/ldtk/reading/rule_reader.h"
#include "core/formats/ldtk/reading/type_reader.h"
#include "core/model/map.h"

#include <QSet>

#include <memory>

namespace tilewright::ldtk {

/// Turns the levels of one project into maps.
///
/// A level may add pictures and rule sets to the tileset, and never changes what is there. So after
/// the last level is read, every map can be given `tileset()` and they all share it.
class LevelReader {
public:
    /// Reads the definitions. `task` must outlive the result.
    [[nodiscard]] static Result<std::unique_ptr<LevelReader>> of(const JsonFile& project,
                                                                 Task& task);
    LevelReader(const JsonFile& project, Task& task);
    Q_DISABLE_COPY_MOVE(LevelReader)

    const Tileset& tileset() const { return m_tileset; }
    [[nodiscard]] Result<Map> read(const QJsonValue& level, const QString& name);

private:
    /// One of LDtk's layers in one level.
    struct Instance {
        QJsonValue definition;
        QJsonValue json;
        int span = 1;
        /// In its own cells.
        CellSize size{};

        int uid() const { return definition["uid"].toInt(); }
        bool is(const char* type) const { return definition["type"] == type; }
        QJsonValue tilesetUid() const;
        Layer layer(QLatin1String part) const;
    };

    [[nodiscard]] Result<void> readDefinitions();
    [[nodiscard]] Result<void> addTerrains(const QJsonValue& layer);
    /// Zero if the layer draws by no rules.
    [[nodiscard]] Result<RuleSetId> ruleSetOf(const QJsonValue& layer,
                                              const QJsonValue& tilesetUid);

    /// Bottom first. Gives the map a size that holds them all.
    [[nodiscard]] Result<QList<Instance>> measure(const QJsonValue& level, Map& map) const;
    [[nodiscard]] Result<void> addValues(Map& map, const Instance& instance);
    [[nodiscard]] Result<void> addRules(Map& map, const Instance& instance,
                                        const QJsonValue& level);
    [[nodiscard]] Result<void> addTiles(Map& map, const Instance& instance);
    void addEntities(Map& map, const Instance& instance, ValuePlace place);
    void linkRuleLayers(Map& map) const;
    void addBackground(Map& map, const QJsonValue& level);

    const QJsonValue m_project;
    const QString m_path;
    Task& m_task;
    int m_cellSide = 0;
    Tileset m_tileset;
    SheetReader m_sheets{m_tileset, m_path, m_task};
    TypeReader m_types{m_tileset, m_sheets, m_path};
    /// By the layer's uid, and the tileset's.
    QMap<int, IntGridTerrains> m_terrains;
    QMap<std::pair<int, int>, RuleSetId> m_ruleSets;
    /// In the level that is being read: all that are given out, and those that an object has.
    QSet<ObjectId> m_objectIds;
    QSet<ObjectId> m_placed;
};

/// The level of this name, or for an empty one the first.
[[nodiscard]] Result<Map> readLevel(const QString& path, const QString& name, Task& task);

} // namespace tilewright::ldtk
