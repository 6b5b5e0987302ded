#pragma once

#include "app/rpgmaker/map_commands.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace tilewright {

/// The tree of a project's maps. A click or Enter opens one; F2 renames and Delete removes it.
class MapsPanel : public QWidget {
    Q_OBJECT

public:
    MapsPanel(Shell& shell, ProjectState& state);

    /// Narrow, as the canvas has little room beside it on a small screen.
    QSize sizeHint() const override { return {180, 300}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QBoxLayout* addCommands();
    /// 0 if none.
    int chosenId() const;
    void takeName(QTreeWidgetItem* item);
    void listMaps();
    void showCurrentMap();
    void applyFilter();
    void openMap(const QTreeWidgetItem* item);

    Shell& m_shell;
    ProjectState& m_state;
    MapCommands m_commands;
    QWidget* m_empty;
    QWidget* m_filled;
    QLabel* m_projectName;
    QLineEdit* m_filter;
    QTreeWidget* m_tree;
    QWidget* m_rtpOffer;
    QAction* m_rename = nullptr;
    QAction* m_remove = nullptr;
    QMap<int, QTreeWidgetItem*> m_items;
};

} // namespace tilewright
