#pragma once

#include "core/formats/exporting/joined_atlas.h"

#include <QJsonArray>

namespace tilewright::ldtk {

inline constexpr int levelUid = 1;
inline constexpr int tilesetUid = 2;
inline constexpr int collisionEnumUid = 3;

/// What every part of the file is written from.
class Project {
public:
    Project(ExportJob& job, const JoinedAtlas& atlas) : m_job(job), m_atlas(atlas) {}

    ExportJob& job() const { return m_job; }
    const Map& map() const { return m_job.map(); }
    const JoinedAtlas& atlas() const { return m_atlas; }
    int gridSize() const { return map().tileSize.width(); }

    int takeUid() { return m_nextUid++; }
    /// A UUID that is the same in every export to a file of this name.
    QString iid(const char* kind, int number = 0) const;
    QRect tileRect(int index) const;
    QJsonObject tileRectJson(int index) const;

private:
    ExportJob& m_job;
    const JoinedAtlas& m_atlas;
    int m_nextUid = collisionEnumUid + 1;
};

/// One of LDtk's kinds of object: `values`, and the defaults for all else that its schema demands.
QJsonObject withDefaults(const char* kind, const QJsonObject& values);

} // namespace tilewright::ldtk
