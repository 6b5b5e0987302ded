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
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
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
            const bool opensColumn =
                dock.spec.place == DockPlace::Left && dock.widget->isHidden() &&
                std::ranges::all_of(m_window.tabifiedDockWidgets(dock.widget), &QWidget::isHidden);
            dock.widget->show();
            dock.widget->raise();
            if (opensColumn) {
                // The column has to be laid out before it can be given a width.
                m_window.layout()->activate();
                m_window.resizeDocks({dock.widget}, {std::clamp(m_window.width() / 7, 180, 300)},
                                     Qt::Horizontal);
            }
        }
    }
}

void DockLayout::setMapDocksAway(bool away) {
    if (away != m_away.isEmpty())
        return;
    if (!away) {
        const QList<QDockWidget*> docks = std::exchange(m_away, {});
        std::ranges::for_each(docks, &QWidget::show);
        std::ranges::for_each(docks, &QWidget::raise);
        m_window.resizeDocks(docks, std::exchange(m_awayWidths, {}), Qt::Horizontal);
        m_window.resizeDocks(docks, std::exchange(m_awayHeights, {}), Qt::Vertical);
        return;
    }
    for (const auto& [spec, widget] : std::as_const(m_docks)) {
        if (spec.place == DockPlace::Left || widget->isHidden())
            continue;
        // A dock behind another lies outside the window.
        const qsizetype place = widget->geometry().right() < 0 ? 0 : m_away.size();
        m_away.insert(place, widget);
        m_awayWidths.insert(place, widget->width());
        m_awayHeights.insert(place, widget->height());
    }
    std::ranges::for_each(m_away, &QWidget::hide);
}

void DockLayout::reset() {
    setMapDocksAway(false);
    for (const Dock& dock : std::as_const(m_docks)) {
        dock.widget->setFloating(false);
        m_window.removeDockWidget(dock.widget);
    }
    QDockWidget* palette = firstAt(DockPlace::Palette);
    QDockWidget* layers = firstAt(DockPlace::Layers);
    QDockWidget* details = firstAt(DockPlace::Details);
    for (QDockWidget* dock : {palette, layers, details}) {
        m_window.addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->show();
    }
    m_window.splitDockWidget(palette, layers, Qt::Horizontal);
    m_window.splitDockWidget(layers, details, Qt::Vertical);
    if (QDockWidget* left = firstAt(DockPlace::Left))
        m_window.addDockWidget(Qt::LeftDockWidgetArea, left);
    for (const DockPlace place :
         {DockPlace::Palette, DockPlace::Layers, DockPlace::Details, DockPlace::Left})
        fillPlace(place);

    const auto share = [](int whole, int percent, int least, int most) {
        return std::clamp(whole * percent / 100, least, most);
    };
    m_window.resizeDocks(
        {palette, layers},
        {share(m_window.width(), 22, 284, 420), share(m_window.width(), 18, 284, 360)},
        Qt::Horizontal);
    m_window.resizeDocks({layers, details},
                         {m_window.height() * 34 / 100, m_window.height() * 60 / 100},
                         Qt::Vertical);
    updateTitleBars();
}

QDockWidget* DockLayout::firstAt(DockPlace place) const {
    const auto found = std::ranges::find_if(
        m_docks, [place](const Dock& dock) { return dock.spec.place == place; });
    return found == m_docks.end() ? nullptr : found->widget;
}

void DockLayout::fillPlace(DockPlace place) {
    QDockWidget* first = firstAt(place);
    for (const auto& [spec, widget] : std::as_const(m_docks)) {
        if (spec.place != place)
            continue;
        if (widget != first) {
            m_window.addDockWidget(m_window.dockWidgetArea(first), widget);
            m_window.tabifyDockWidget(first, widget);
        }
        widget->setVisible(spec.shownAtFirst);
    }
    if (first)
        first->raise();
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
