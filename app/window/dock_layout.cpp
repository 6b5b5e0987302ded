#include "app/window/dock_layout.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"

#include <QBoxLayout>
#include <QTabBar>

namespace tilewright {
namespace {

/// A heading and a close button, or only a strip to drag by where a tab already names the dock.
class DockTitleBar : public QWidget {
public:
    explicit DockTitleBar(QDockWidget& dock)
        : m_title(headingLabel(dock.windowTitle())), m_close(iconButton("close", Tr::tr("Close"))) {
        m_close->setIconSize({12, 12});
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(8, 3, 6, 3);
        layout->addWidget(m_title, 1);
        layout->addWidget(m_close);
        connect(m_close, &QToolButton::clicked, &dock, &QWidget::close);
        connect(&dock, &QWidget::windowTitleChanged, m_title, &QLabel::setText);
    }

    void setNamed(bool named) {
        m_title->setVisible(named);
        m_close->setVisible(named);
    }

private:
    QLabel* m_title;
    QToolButton* m_close;
};

} // namespace

DockLayout::DockLayout(QMainWindow& window) : QObject(&window), m_window(window) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_afterMoves.setSingleShot(true);
    connect(&m_afterMoves, &QTimer::timeout, this, &DockLayout::updateTitleBars);
}

QDockWidget* DockLayout::add(const DockSpec& spec, QWidget* content) {
    auto* dock = new QDockWidget(spec.title, &m_window);
    dock->setObjectName(spec.id);
    dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    dock->setTitleBarWidget(new DockTitleBar(*dock));
    dock->setWidget(content);
    m_docks.append({spec, dock});
    const auto moved = [this] { m_afterMoves.start(); };
    connect(dock, &QDockWidget::visibilityChanged, this, moved);
    connect(dock, &QDockWidget::topLevelChanged, this, moved);
    connect(dock, &QDockWidget::dockLocationChanged, this, moved);
    return dock;
}

void DockLayout::show(const QString& id) {
    for (const Dock& dock : std::as_const(m_docks)) {
        if (dock.spec.id == id) {
            dock.widget->show();
            dock.widget->raise();
        }
    }
}

void DockLayout::reset() {
    for (const Dock& dock : std::as_const(m_docks)) {
        dock.widget->setFloating(false);
        m_window.removeDockWidget(dock.widget);
    }
    constexpr int columnWidth = 300;
    QList<QDockWidget*> rows;
    QList<int> heights;
    for (const auto& [place, percent] : {std::pair{DockPlace::RightTop, 38},
                                         {DockPlace::RightMiddle, 36},
                                         {DockPlace::RightBottom, 26}}) {
        if (QDockWidget* row = fillPlace(place)) {
            rows.append(row);
            heights.append(m_window.height() * percent / 100);
        }
    }
    m_window.resizeDocks(rows, heights, Qt::Vertical);
    m_window.resizeDocks(rows, QList<int>(rows.size(), columnWidth), Qt::Horizontal);
    fillPlace(DockPlace::Left);
    updateTitleBars();
}

QDockWidget* DockLayout::fillPlace(DockPlace place) {
    QDockWidget* previous = nullptr;
    QDockWidget* front = nullptr;
    for (const auto& [spec, widget] : std::as_const(m_docks)) {
        if (spec.place != place)
            continue;
        m_window.addDockWidget(
            place == DockPlace::Left ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, widget);
        if (previous)
            m_window.tabifyDockWidget(previous, widget);
        widget->setVisible(spec.shownAtFirst);
        previous = widget;
        if (!front && spec.shownAtFirst)
            front = widget;
    }
    if (front)
        front->raise();
    return front;
}

void DockLayout::updateTitleBars() {
    for (const Dock& dock : std::as_const(m_docks)) {
        const bool tabbed =
            !dock.widget->isFloating() &&
            !std::ranges::all_of(m_window.tabifiedDockWidgets(dock.widget), &QWidget::isHidden);
        static_cast<DockTitleBar*>(dock.widget->titleBarWidget())->setNamed(!tabbed);
    }
    for (QTabBar* tabs : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        describe(tabs, Tr::tr("Panels"));
}

} // namespace tilewright
