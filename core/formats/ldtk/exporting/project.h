#pragma once

#include "core/formats/exporting/joined_atlas.h"
#include "core/formats/ldtk/exporting/auto_layers.h"
#include "core/formats/ldtk/writing/naming.h"

#include <QJsonArray>
#include <QSet>

namespace tilewright::ldtk {

inline constexpr int firstLevelUid = 1;
inline constexpr int tilesetUid = 2;
inline constexpr int collisionEnumUid = 3;

/// A map on its way into an export.
struct Level {
    RulePlan plan;
    QString name;
    /// Of its top left, in its world.
    QPoint position{};
    int floor = 0;
    QString world{};
    /// None for a map on its own.
    MapId id = noMap;
    /// Its own layer for each of the project's that it has.
    std::map<LayerId, LayerId> layers{};
    int uid = firstLevelUid;
};

/// What every part of an export is written from. Its own map gives the definitions.
class Project : public Naming {
public:
    /// What it is given must outlive it.
    Project(ExportJob& job, const JoinedAtlas& atlas, const QList<Level>& levels);

    const Map& map() const override { return m_job.map(); }
    const QString& path() const override { return m_job.path(); }
    Task& task() const override { return m_job.task(); }
    int uidOf(Scope, const QString&, const QJsonValue&, int) override { return takeUid(); }
    QString iidOf(const MapObject& object) const override;
    QJsonObject targetOf(ObjectRef reference) const override;
    QJsonValue rectOf(Cell tile) override;

    ExportJob& job() const { return m_job; }
    const JoinedAtlas& atlas() const { return m_atlas; }
    int gridSize() const { return map().tileSize.width(); }

    /// The one whose objects and references are being written.
    void enter(const Level& level) { m_level = &level; }

    int takeUid();
    /// Takes uids that lie as far apart as `wanted`, and says by how much they are higher.
    int takeUids(const QList<int>& wanted);
    qint64 nextUid() const;
    /// A UUID that is the same in every export to a file of this name.
    QString iid(const QString& kind, int number = 0) const;
    QString iidIn(const Level& level, const char* kind, int number = 0) const;
    QString worldIid(const QString& world) const { return iid("world" + world); }
    QRect tileRect(int index) const;

private:
    QString objectIid(const Level& level, ObjectId id) const;

    ExportJob& m_job;
    const JoinedAtlas& m_atlas;
    const Level* m_level = nullptr;
    /// Each object's level, and the project's layer that it lies on.
    std::map<std::pair<MapId, ObjectId>, std::pair<const Level*, LayerId>> m_objects;
    QSet<int> m_uids{firstLevelUid, tilesetUid, collisionEnumUid};
    int m_lastUid = 0;
};

} // namespace tilewright::ldtk
