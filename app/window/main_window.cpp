#include "app/window/main_window.h"

#include "app/widgets/controls.h"
#include "app/window/job_progress.h"
#include "app/window/key_return.h"
#include "app/window/map_status.h"
#include "core/base/tr.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QStyle>
#include <QToolBar>

namespace tilewright {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto arrangementKey = "window/arrangement";
/// An arrangement that was stored for another first layout is not restored.
constexpr int arrangementVersion = 2;

/// With room left for the frame, whose size is not known before the window is shown.
QRect firstGeometry(const QScreen& screen) {
    const QRect room = screen.availableGeometry().marginsRemoved({4, 36, 4, 4});
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                               room.size().boundedTo({1840, 1040}), room);
}

QStringList localFilesOf(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, const JobRunner& jobs)
    : m_workspace(workspace),
      m_tabs(new MapTabs(workspace)),
      m_docks(new DockLayout(*this)),
      m_notices(new NoticeBoard(*m_tabs)),
      m_toolBar(new QToolBar(Tr::tr("Tools"))) {
    setCentralWidget(m_tabs);
    setAcceptDrops(true);
    new KeyReturn(*m_tabs);
    m_toolBar->setObjectName("tools");
    m_toolBar->setMovable(false);
    addToolBar(Qt::LeftToolBarArea, m_toolBar);

    auto* status = new MapStatus(workspace);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(status);
    statusBar()->addPermanentWidget(new JobProgress(jobs));
    statusBar()->addPermanentWidget(status->viewPart());

    connect(&workspace, &Workspace::currentChanged, this, &MainWindow::updateTitle);
    connect(&workspace, &Workspace::fileChanged, this, &MainWindow::updateTitle);
    connect(&workspace, &Workspace::historyChanged, this, &MainWindow::updateTitle);
    connect(&workspace, &Workspace::overviewChanged, this, [this, status] {
        const bool showsMap = !m_workspace.overview();
        m_docks->setMapDocksAway(!showsMap);
        status->viewPart()->setVisible(showsMap);
    });
    updateTitle();
}

void MainWindow::addToolButton(QAction* action, int group) {
    if (!m_groupEnds.contains(group)) {
        const auto after = m_groupEnds.upperBound(group);
        const qsizetype start =
            after == m_groupEnds.begin() ? 0 : m_toolBar->actions().indexOf(*std::prev(after)) + 1;
        m_groupEnds.insert(group, m_toolBar->insertSeparator(m_toolBar->actions().value(start)));
        for (QAction* line : std::as_const(m_groupEnds))
            line->setVisible(line != m_groupEnds.last());
    }
    m_toolBar->insertAction(m_groupEnds[group], action);
    QWidget* button = m_toolBar->widgetForAction(action);
    button->setAccessibleName(plainLabel(action->text()));
    button->setFocusPolicy(Qt::TabFocus);
}

void MainWindow::restoreArrangement() {
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        setGeometry(firstGeometry(*screen()));
    m_docks->reset();
    restoreState(settings.value(arrangementKey).toByteArray(), arrangementVersion);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    emit closeRequested(event);
    if (!event->isAccepted())
        return;
    m_docks->setMapDocksAway(false);
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(arrangementKey, saveState(arrangementVersion));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (localFilesOf(*event).isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Accepting a move would let the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    activateWindow();
    emit filesDropped(localFilesOf(*event));
}

void MainWindow::updateTitle() {
    const MapSession* session = m_workspace.current();
    const QString name = QCoreApplication::applicationName();
    setWindowTitle(session ? session->title().replace("[*]", "[*][*]") + "[*] – " + name : name);
    setWindowModified(session && session->document().isModified());
}

} // namespace tilewright
