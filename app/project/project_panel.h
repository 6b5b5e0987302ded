#pragma once

#include "app/project/project_art.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>
#include <QTreeWidget>

namespace tilewright {

/// The maps of a project, as a tree where it has one, and its tilesets and images.
/// A click or Enter opens a row; F2 renames it, and Delete removes a map.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    ProjectPanel(Shell& shell, ProjectArt& art);

    /// Narrow, as the canvas has little room beside it on a small screen.
    QSize sizeHint() const override { return {190, 300}; }

private:
    void prepareMapTree();
    void prepareArtList();
    void showProject();
    void listMaps();
    void listArt();
    void showPage();
    void showChosenMap();
    void applyFilter();
    void openRow(const QTreeWidgetItem* item);
    void takeName(QTreeWidgetItem* item);
    void nest(MapId map, MapId parent);

    Shell& m_shell;
    ProjectSession& m_project;
    ProjectArt& m_art;
    QWidget* m_empty;
    QWidget* m_filled;
    QLabel* m_name;
    QTabBar* m_pages;
    QLineEdit* m_filter;
    QTreeWidget* m_tree;
    QTreeWidget* m_artList;
    QPushButton* m_rtpOffer;
    QWidget* m_mapButtons;
    QToolButton* m_moveArt = nullptr;
    QMap<MapId, QTreeWidgetItem*> m_items;
    /// What the tree shows of each map, to tell when it has to be filled again.
    QList<std::tuple<MapId, MapId, QString, QString>> m_listed;
};

} // namespace tilewright
