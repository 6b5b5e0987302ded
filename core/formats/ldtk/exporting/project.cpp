#include "core/formats/ldtk/exporting/project.h"

#include "core/base/tr.h"
#include "core/formats/ldtk/numbering.h"

#include <QFileInfo>
#include <QUuid>

namespace tilewright::ldtk {

Project::Project(ExportJob& job, const JoinedAtlas& atlas, const QList<Level>& levels)
    : m_job(job), m_atlas(atlas) {
    for (const Level& level : levels) {
        for (const auto& [common, own] : level.layers) {
            if (const auto* content = level.plan.map.layer(own)->as<ObjectLayer>()) {
                for (const MapObject& object : content->objects)
                    m_objects[{level.id, object.id}] = {&level, common};
            }
        }
    }
}

QString Project::objectIid(const Level& level, ObjectId id) const {
    return level.id == noMap ? iid("object", static_cast<int>(id))
                             : iidForObject(iidIn(level, "level"), id);
}

QString Project::iidOf(const MapObject& object) const {
    return objectIid(*m_level, object.id);
}

QJsonObject Project::targetOf(ObjectRef reference) const {
    if (!m_level)
        return {};
    const auto found =
        m_objects.find({reference.isLink() ? reference.map : m_level->id, reference.id});
    if (found == m_objects.end()) {
        if (reference.isLink())
            task().warn(
                Tr::tr("References to objects that are not in the export were left empty."));
        return {};
    }
    const auto [level, layer] = found->second;
    return {{"entityIid", objectIid(*level, reference.id)},
            {"layerIid", iidIn(*level, "layer", static_cast<int>(layer))},
            {"levelIid", iidIn(*level, "level")},
            {"worldIid", worldIid(level->world)}};
}

QJsonValue Project::rectOf(Cell tile) {
    if (!tile.isTile() || !m_job.tiles().atlasOf(tile.tile().sheet))
        return {};
    const int index = m_atlas.find(m_job.tiles().numberOf(tile));
    return index < 0 ? QJsonValue() : rectJson(tilesetUid, tileRect(index));
}

int Project::takeUid() {
    while (m_uids.contains(++m_lastUid)) {
    }
    return *m_uids.insert(m_lastUid);
}

int Project::takeUids(const QList<int>& wanted) {
    int shift = 0;
    while (std::ranges::any_of(wanted, [&](int uid) { return m_uids.contains(uid + shift); }))
        ++shift;
    for (const int uid : wanted)
        m_uids.insert(uid + shift);
    return shift;
}

qint64 Project::nextUid() const {
    return qint64{*std::max_element(m_uids.begin(), m_uids.end())} + 1;
}

QString Project::iidIn(const Level& level, const char* kind, int number) const {
    const QString scope =
        level.id == noMap ? QString() : QString::number(static_cast<int>(level.id));
    return iid(scope + kind, number);
}

QString Project::iid(const QString& kind, int number) const {
    const QString name = QFileInfo(m_job.path()).fileName() + u'/' + kind + QString::number(number);
    return QUuid::createUuidV5(QUuid(), name).toString(QUuid::WithoutBraces);
}

QRect Project::tileRect(int index) const {
    return m_atlas.atlas().grid(m_job.extrude()).tileRect(m_atlas.atlas().placeOf(index));
}

} // namespace tilewright::ldtk
