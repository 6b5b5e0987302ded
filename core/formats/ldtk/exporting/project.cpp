#include "core/formats/ldtk/exporting/project.h"

#include "core/formats/ldtk/numbering.h"

#include <QFileInfo>
#include <QUuid>

namespace tilewright::ldtk {

QString Project::iidOf(const MapObject& object) const {
    return iid("object", static_cast<int>(object.id));
}

QJsonObject Project::targetOf(ObjectRef reference) const {
    for (const Layer& layer : map().layers) {
        const auto* content = reference.isLink() ? nullptr : layer.as<ObjectLayer>();
        if (content && std::ranges::count(content->objects, reference.id, &MapObject::id) > 0)
            return {{"entityIid", iid("object", static_cast<int>(reference.id))},
                    {"layerIid", iid("layer", static_cast<int>(layer.id))},
                    {"levelIid", iid("level")},
                    {"worldIid", iid("world")}};
    }
    return {};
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

QString Project::iid(const char* kind, int number) const {
    const QString name = QFileInfo(m_job.path()).fileName() + u'/' + kind + QString::number(number);
    return QUuid::createUuidV5(QUuid(), name).toString(QUuid::WithoutBraces);
}

QRect Project::tileRect(int index) const {
    return m_atlas.atlas().grid(m_job.extrude()).tileRect(m_atlas.atlas().placeOf(index));
}

} // namespace tilewright::ldtk
