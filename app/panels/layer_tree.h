#pragma once

#include "app/state/shell.h"
#include "core/edit/layers/layer_batch.h"

#include <QTreeWidget>

namespace tilewright {

/// The current map's layers, topmost first.
class LayerTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit LayerTree(Shell& shell);

    /// Null for a layer that is not listed.
    QTreeWidgetItem* itemOf(LayerId layer) const { return m_items.value(layer); }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Landing {
        LayerPlace place;
        QRect marker;
    };

    void listLayers();
    void rebuild(const QList<Layer>& layers);
    void showCurrent();
    void selectInSession();
    /// With the others that are selected, if it is one of them.
    LayerIds carriedWith(const QModelIndex& carried) const;
    /// Returns whether the click was on an eye or a lock.
    bool clickSwitch(const QMouseEvent& event);
    std::optional<Landing> landingAt(const QModelIndex& carried, QPoint point) const;

    Shell& m_shell;
    QMap<LayerId, QTreeWidgetItem*> m_items;
    /// Each listed layer with its parent, bottom first.
    QList<std::pair<LayerId, LayerId>> m_structure;
    /// The tree is being set from the session, not by the user.
    bool m_following = false;
};

} // namespace tilewright
