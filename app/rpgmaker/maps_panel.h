#pragma once

#include "app/rpgmaker/project_state.h"

#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace tilewright {

/// The tree of a project's maps. A click or Enter opens one.
class MapsPanel : public QWidget {
    Q_OBJECT

public:
    MapsPanel(Shell& shell, ProjectState& state);

private:
    void listMaps();
    void showCurrentMap();
    void applyFilter();
    void openMap(const QTreeWidgetItem* item);

    Shell& m_shell;
    ProjectState& m_state;
    QWidget* m_empty;
    QWidget* m_filled;
    QLabel* m_projectName;
    QLineEdit* m_filter;
    QTreeWidget* m_tree;
    QWidget* m_rtpOffer;
    QMap<int, QTreeWidgetItem*> m_items;
};

} // namespace tilewright
