#include "app/panels/layer_thumbnails.h"

#include "core/model/rule_layers.h"
#include "core/render/region_renderer.h"

namespace tilewright {

LayerThumbnails::LayerThumbnails(const Workspace& workspace) : m_workspace(workspace) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LayerThumbnails::drawNext);
    connect(&workspace, &Workspace::atlasChanged, this, &LayerThumbnails::markAllStale);
    connect(&workspace, &Workspace::documentChanged, this, [this](const ChangeSet& changes) {
        if (changes.geometry)
            markAllStale();
        if (changes.layers)
            m_thumbnails.removeIf(
                [this](auto entry) { return !m_workspace.current()->map().layer(entry.key()); });
    });
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        m_thumbnails.clear();
        m_wanted.clear();
    });
}

QPixmap LayerThumbnails::pictureOf(const Layer& layer, QSize devicePixels) {
    if (std::exchange(m_size, devicePixels) != devicePixels)
        markAllStale();
    Thumbnail& thumbnail = m_thumbnails[layer.id];
    const Revision revision = m_workspace.current()->document().revision();
    if (std::exchange(thumbnail.checkedAt, revision) != revision)
        thumbnail.stale =
            thumbnail.stale || thumbnail.content != layer.content || ruleSourceOf(&layer);
    if (thumbnail.stale) {
        m_wanted.insert(layer.id);
        if (!m_pause.isActive())
            m_pause.start(120);
    }
    return thumbnail.picture;
}

void LayerThumbnails::markAllStale() {
    for (Thumbnail& thumbnail : m_thumbnails)
        thumbnail.stale = true;
    emit changed();
}

void LayerThumbnails::drawNext() {
    if (m_wanted.isEmpty())
        return;
    const LayerId id = *m_wanted.constBegin();
    m_wanted.remove(id);
    m_pause.start(0);
    const MapSession& session = *m_workspace.current();
    if (const Layer* layer = session.map().layer(id)) {
        Map alone = session.map();
        // The others stay, since rules may watch them.
        for (Layer& other : alone.layers)
            other = {.id = other.id, .visible = other.id == id, .content = other.content};
        m_thumbnails[id] = {QPixmap::fromImage(renderThumbnail(alone, *session.atlas(), m_size)),
                            layer->content, session.document().revision(), false};
        emit changed();
    }
}

} // namespace tilewright
