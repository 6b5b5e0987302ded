#pragma once

#include "app/panels/terrain_delegate.h"
#include "app/state/shell.h"
#include "app/widgets/empty_state.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace tilewright {

/// The palette of terrains. Its order says which lie on top, so a search or a group only leaves
/// some out, and numbers the rest.
class TerrainPanel : public QWidget {
    Q_OBJECT

public:
    explicit TerrainPanel(Shell& shell);

    void renameCurrent();

private:
    void listTerrains();
    void listGroups();
    void applyFilter();
    void chooseFirstFound();
    void showCurrent();
    void chooseSelected();
    /// The item that a terrain dropped here would go before; past the last, the count.
    int gapAt(QPoint point) const;
    QRect gapMarker(QPoint point) const;
    QModelIndex itemNear(QPoint point) const;
    void drop(const QModelIndex& carried, QPoint point);

    Shell& m_shell;
    QLineEdit* m_filter;
    QComboBox* m_groups;
    QListWidget* m_list;
    TerrainDelegate* m_delegate;
    QLabel* m_orderHint;
    EmptyState* m_empty;
    const MapSession* m_listedSession = nullptr;
    QList<Terrain> m_listed;
    /// The list is being set from the session, not by the user.
    bool m_following = false;
};

} // namespace tilewright
