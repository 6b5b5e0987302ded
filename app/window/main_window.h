#pragma once

#include "app/window/dock_layout.h"
#include "app/window/job_runner.h"
#include "app/window/map_tabs.h"
#include "app/window/notice_board.h"

namespace tilewright {

/// Lays out the parts of the window and remembers their places.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, const JobRunner& jobs);

    MapTabs& tabs() { return *m_tabs; }
    DockLayout& docks() { return *m_docks; }
    NoticeBoard& notices() { return *m_notices; }
    void addToolButton(QAction* action, int group);

    void restoreArrangement();
    QMenu* createPopupMenu() override { return nullptr; }

signals:
    void filesDropped(const QStringList& paths);
    /// A receiver keeps the window open by ignoring the event.
    void closeRequested(QCloseEvent* event);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void updateTitle();

    const Workspace& m_workspace;
    MapTabs* m_tabs;
    DockLayout* m_docks;
    NoticeBoard* m_notices;
    QToolBar* m_toolBar;
    /// The line that ends each group of tools.
    QMap<int, QAction*> m_groupEnds;
};

} // namespace tilewright
