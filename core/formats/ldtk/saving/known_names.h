#pragma once

#include "core/formats/ldtk/numbering.h"
#include "core/formats/ldtk/project_file.h"
#include "core/formats/ldtk/writing/value_writer.h"

#include <QSet>

namespace tilewright::ldtk {

/// The names that an existing project has for the things of a map, found by their marks or else by
/// their identifiers. What is new gets a free uid.
class KnownNames : public Naming {
public:
    struct KnownTileset {
        int uid = 0;
        TileNumbering numbering;
        QString relativePath;
    };

    /// `level` is the whole of it, as stored, and so are those of `levels` that the map links to.
    /// What is given must outlive this.
    KnownNames(const Map& map, const JsonFile& project, const LevelEntry& level,
               const QList<LevelEntry>& levels, Task& task);

    const Map& map() const override { return m_map; }
    const QString& path() const override { return m_project.path; }
    Task& task() const override { return m_task; }
    int uidOf(Scope scope, const QString& identifier, const QJsonValue& mark, int owner) override;
    QString iidOf(const MapObject& object) const override;
    QJsonObject targetOf(ObjectRef reference) const override;
    QJsonValue rectOf(Cell tile) override;

    QJsonValue project() const { return m_project.json; }
    const LevelEntry& level() const { return m_level; }
    qint64 nextUid() const { return m_nextUid; }

    void noteLayer(LayerId id, int uid) { m_layerUids[id] = uid; }
    QString instanceIid(int layerUid) const;
    /// The error is the reason why the sheet cannot be a tileset, as a part of a sentence.
    [[nodiscard]] Result<KnownTileset> tilesetOf(SheetId sheet) const;
    QJsonArray tilesetDefinitions(const ValueWriter& values) const;

private:
    void noteLinksOf(const QJsonValue& owner);
    QJsonObject targetIn(const LevelEntry& level, ObjectId id) const;
    QJsonValue storedList(Scope scope, int owner) const;
    [[nodiscard]] Result<QJsonObject> describe(const TileSheet& sheet, const QString& identifier);

    const Map& m_map;
    const JsonFile& m_project;
    const LevelEntry& m_level;
    const QList<LevelEntry>& m_levels;
    /// What the stored level has for each of its links, which may lead nowhere.
    QMap<std::pair<MapId, ObjectId>, QJsonObject> m_storedLinks;
    std::map<ObjectId, std::pair<LayerId, const MapObject*>> m_objects;
    Task& m_task;
    qint64 m_nextUid = 0;
    QSet<int> m_taken;
    QMap<LayerId, int> m_layerUids;
    /// The members of each sheet's definition that say which it is and how it is cut.
    std::map<SheetId, Result<QJsonObject>> m_tilesets;
};

/// For what has none yet. It is the same at each save.
QString newIid(const QString& levelIid, const char* kind, int number);

} // namespace tilewright::ldtk
