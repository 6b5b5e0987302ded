#include "app/project/search/problems_panel.h"

#include "app/widgets/icons.h"
#include "core/base/tr.h"
#include "core/project/maps/project_problems.h"

namespace tilewright {

ProblemsPanel::ProblemsPanel(Shell& shell) : PlaceList(shell, Tr::tr("Problems")), m_shell(shell) {
    auto* again = new QAction(themedIcon("refresh"), Tr::tr("Check Again"), this);
    addButton(again);
    connect(again, &QAction::triggered, this, &ProblemsPanel::check);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(500));
    connect(&m_pause, &QTimer::timeout, this, &ProblemsPanel::check);
    const Workspace* workspace = &shell.workspace();
    connect(workspace, &Workspace::historyChanged, this, &ProblemsPanel::follow);
    connect(workspace, &Workspace::atlasChanged, this, &ProblemsPanel::follow);
    connect(workspace, &Workspace::currentChanged, this, [this](const MapSession* session) {
        if (m_checked != (m_shell.project().entryOf(session) ? nullptr : session))
            check();
    });
    connect(&shell.project(), &ProjectSession::changed, this, &ProblemsPanel::follow);
    connect(&shell.project(), &ProjectSession::replaced, this, &ProblemsPanel::check);
}

void ProblemsPanel::follow() {
    constexpr qsizetype mostFollowed = 50;
    if (isVisible() && (m_checked || m_shell.project().project().maps.size() <= mostFollowed))
        m_pause.start();
}

void ProblemsPanel::check() {
    if (!isVisible())
        return;
    if (m_isChecking)
        return m_pause.start();
    const SearchScope scope = SearchScope::of(m_shell);
    m_checked = scope.lone.value_or(nullptr);
    if (!scope.store)
        return display(Tr::tr("Open a map or a project to see its problems here."));
    const auto rows = std::make_shared<QList<Row>>();
    const auto work = [store = scope.store, rows](Task& task) -> Result<void> {
        TW_ASSIGN(const QList<Problem> problems, projectProblems(*store, task));
        const Project project = store->project();
        for (const auto& [error, place] : problems) {
            const ProjectMap* entry = project.map(place.map);
            const bool namesFile = !error.file.isEmpty() && !(entry && entry->path == error.file);
            rows->append(
                {(namesFile ? QFileInfo(error.file).fileName() + ": " : QString()) + error.message,
                 place});
        }
        return {};
    };
    const auto finished = [this, alive = QPointer(this), scope, rows](const Result<void>& outcome,
                                                                      const Task&) {
        if (!alive)
            return;
        m_isChecking = false;
        display(!outcome          ? outcome.error().text()
                : rows->isEmpty() ? Tr::tr("No problems were found.")
                                  : Tr::tr("Problems: %1.").arg(rows->size()),
                scope, *rows);
    };
    m_isChecking = true;
    m_shell.startJob({scope.lone ? QString() : Tr::tr("Checking the project"), work, finished});
}

} // namespace tilewright
