#pragma once

#include "app/state/shell.h"
#include "app/widgets/empty_state.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace tilewright {

/// The middle of the window: a tab for each map, the tool's options, and the current map.
class MapTabs : public QWidget {
    Q_OBJECT

public:
    explicit MapTabs(Workspace& workspace);

    void setFactory(Shell::TabFactory factory) { m_factory = std::move(factory); }
    void addOptions(QWidget* widget);
    /// Before the tabs, for as long as the action is enabled.
    void addOverviewButton(QAction* action);
    /// What shows while no map is open.
    EmptyState& emptyState() { return *m_empty; }
    /// The widget that the current map or the overview is painted on, or null.
    QWidget* canvas() const;

    /// Moves the focus to the canvas, so that a half-typed field goes to the map it was meant for.
    void finishTyping();

signals:
    void closeRequested(tilewright::MapSession* session);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addTab(MapSession* session);
    void removeTab(MapSession* session);
    void showCurrent();
    void labelTab(MapSession* session);
    MapSession* sessionOfTab(int index) const;
    int tabOf(MapSession* session) const;

    Workspace& m_workspace;
    Shell::TabFactory m_factory;
    QBoxLayout* m_barRow = new QHBoxLayout;
    QTabBar* m_bar;
    QWidget* m_options;
    QStackedWidget* m_stack;
    EmptyState* m_empty;
    QHash<MapSession*, QWidget*> m_pages;
};

} // namespace tilewright
