#pragma once

#include "app/state/shell.h"
#include "app/widgets/empty_state.h"

#include <QLineEdit>
#include <QListWidget>

namespace tilewright {

/// The palette of terrains.
class TerrainPanel : public QWidget {
    Q_OBJECT

public:
    explicit TerrainPanel(Shell& shell);

    void renameCurrent();

private:
    void listTerrains();
    void applyFilter();
    void showCurrent();
    void choose(const QModelIndex& index);
    /// The item that a terrain dropped here would go before; past the last, the count.
    int gapAt(QPoint point) const;
    QRect gapMarker(QPoint point) const;
    QModelIndex itemNear(QPoint point) const;
    void drop(const QModelIndex& carried, QPoint point);

    Shell& m_shell;
    QLineEdit* m_filter;
    QListWidget* m_list;
    EmptyState* m_empty;
    const MapSession* m_listedSession = nullptr;
    QList<Terrain> m_listed;
    /// The list is being set from the session, not by the user.
    bool m_following = false;
};

} // namespace tilewright
