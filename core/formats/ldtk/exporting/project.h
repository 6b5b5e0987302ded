#pragma once

#include "core/formats/exporting/joined_atlas.h"
#include "core/formats/ldtk/writing/naming.h"

#include <QJsonArray>
#include <QSet>

namespace tilewright::ldtk {

inline constexpr int levelUid = 1;
inline constexpr int tilesetUid = 2;
inline constexpr int collisionEnumUid = 3;

/// What every part of an export is written from.
class Project : public Naming {
public:
    Project(ExportJob& job, const JoinedAtlas& atlas) : m_job(job), m_atlas(atlas) {}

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

    int takeUid();
    /// Takes uids that lie as far apart as `wanted`, and says by how much they are higher.
    int takeUids(const QList<int>& wanted);
    qint64 nextUid() const;
    /// A UUID that is the same in every export to a file of this name.
    QString iid(const char* kind, int number = 0) const;
    QRect tileRect(int index) const;

private:
    ExportJob& m_job;
    const JoinedAtlas& m_atlas;
    QSet<int> m_uids{levelUid, tilesetUid, collisionEnumUid};
    int m_lastUid = 0;
};

} // namespace tilewright::ldtk
