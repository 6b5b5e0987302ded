#pragma once

#include "app/state/workspace.h"

#include <QPixmap>
#include <QTimer>

namespace tilewright {

/// Small pictures of the current map's layers. Only those asked for are drawn, one at a time and
/// a moment after an edit, so that painting never waits for them.
class LayerThumbnails : public QObject {
    Q_OBJECT

public:
    explicit LayerThumbnails(const Workspace& workspace);

    /// The last picture, which may be null or out of date. `changed` follows if so.
    QPixmap pictureOf(const Layer& layer, QSize devicePixels);

signals:
    void changed();

private:
    struct Thumbnail {
        QPixmap picture;
        /// What it shows.
        decltype(Layer::content) content;
        std::optional<Revision> checkedAt;
        bool stale = true;
    };

    void markAllStale();
    void drawNext();

    const Workspace& m_workspace;
    QMap<LayerId, Thumbnail> m_thumbnails;
    QSet<LayerId> m_wanted;
    QSize m_size;
    QTimer m_pause;
};

} // namespace tilewright
