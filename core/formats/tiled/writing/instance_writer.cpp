#include "core/formats/tiled/writing/instance_writer.h"

#include "core/base/tr.h"
#include "core/formats/tiled/parts/fields.h"

#include <QFileInfo>

namespace tilewright::tiled {

InstanceWriter::InstanceWriter(const Map& map, QString path, const TilesetWriter& tilesets,
                               Companions& companions, Task& task)
    : m_kept(keptIn(map.foreign).value(keptTemplatesKey).toObject()),
      m_path(std::move(path)),
      m_tilesets(tilesets),
      m_companions(companions),
      m_task(task) {}

std::optional<InstanceWriter::Link> InstanceWriter::linkTo(const QString& name,
                                                           const Template& base) const {
    if (base.tileset.isEmpty())
        return Link{name, base};
    const auto tileset = m_tilesets.external(base.tileset);
    return tileset ? std::optional(Link{name, base, tileset->first}) : std::nullopt;
}

Result<std::optional<InstanceWriter::Link>> InstanceWriter::findOrCopy(const QString& name) {
    if (const Template kept = Template::fromJson(m_kept[name]); kept.isPlaceholder)
        return linkTo(name, kept);
    if (const Result<Template> found = Template::load(name, m_path))
        return linkTo(name, *found);
    std::optional<Link> link = linkTo(name, Template::fromJson(m_kept[name]));
    if (!link || !m_kept.contains(name))
        return std::nullopt;
    QJsonObject root{{"type", "template"}, {"object", link->base.object}};
    if (const auto tileset = m_tilesets.external(link->base.tileset))
        root["tileset"] = QJsonObject{{"firstgid", 1}, {"source", tileset->name}};
    const QString key =
        fileKey("template", static_cast<int>(m_links.size()), QFileInfo(name).baseName());
    TW_ASSIGN(link->name, m_companions.addDocument(key, "tx", root, m_task));
    m_task.warn(Tr::tr("The map has its own copy of %1, which differs or is not found from here.")
                    .arg(name));
    return link;
}

Result<QJsonObject> InstanceWriter::reduced(QJsonObject whole) {
    const QString name = whole.take("template").toString();
    QJsonObject detached = whole;
    detached.remove(overridesKey);
    if (name.isEmpty())
        return detached;
    if (!m_links.contains(name)) {
        TW_ASSIGN(const std::optional<Link> found, findOrCopy(name));
        m_links.insert(name, found);
    }
    const std::optional<Link>& link = m_links[name];
    if (auto instance = link ? link->base.reduced(whole, link->firstGid) : std::nullopt) {
        instance->insert("template", link->name);
        return *instance;
    }
    m_task.warn(Tr::tr("Objects that no longer fit the template %1 were detached.").arg(name));
    return detached;
}

} // namespace tilewright::tiled
