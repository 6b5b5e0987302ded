#include "app/rpgmaker/project_state.h"

#include "core/base/tr.h"
#include "core/formats/rpgmaker/origin.h"

#include <QFileInfo>

namespace tilewright {
namespace {

Result<ProjectState::Contents> readProjectContents(const rpgmaker::Project& project) {
    ProjectState::Contents contents{project};
    TW_ASSIGN(contents.maps, project.maps());
    contents.paths = project.mapFiles();
    return contents;
}

} // namespace

ProjectState::ProjectState(Shell& shell) : QObject(&shell), m_shell(shell) {
    connect(&shell.workspace(), &Workspace::currentChanged, this, &ProjectState::followCurrentMap);
    connect(&shell.workspace(), &Workspace::fileChanged, this, &ProjectState::followCurrentMap);
}

void ProjectState::openProject(const QString& path) {
    const auto firstMap = [path](Task&) {
        return rpgmaker::Project::at(path).and_then(&rpgmaker::Project::firstMapPath);
    };
    m_shell.runJob(Tr::tr("Opening %1").arg(QFileInfo(path).fileName()), this, firstMap,
                   [this](const QString& mapPath) {
                       m_shell.openFile(mapPath);
                       m_shell.showDock("maps");
                   });
}

void ProjectState::show(const rpgmaker::Project& project) {
    m_wanted = project;
    m_shell.runJob(
        Tr::tr("Opening %1").arg(QFileInfo(project.folder).fileName()), this,
        [project](Task&) { return readProjectContents(project); },
        [this](const Contents& contents) {
            if (contents.project != m_wanted)
                return;
            if (std::exchange(m_contents, contents) != contents)
                emit changed();
            nameTabs();
        });
}

void ProjectState::forget() {
    m_contents.reset();
    m_wanted.reset();
}

void ProjectState::followCurrentMap() {
    const MapSession* session = m_shell.session();
    const std::optional<rpgmaker::Project> project = projectOf(session);
    if (project && (project != m_wanted || session->file().title.isEmpty()))
        show(*project);
}

void ProjectState::nameTabs() {
    for (MapSession* session : m_shell.workspace().sessions()) {
        if (projectOf(session) != m_contents->project)
            continue;
        MapFile file = session->file();
        file.title = m_contents->maps.value(rpgmaker::mapIdOf(file.path)).name;
        if (!file.title.isEmpty() && file != session->file())
            session->setFile(file);
    }
}

bool isInMakerFile(const MapSession& session) {
    const auto maker = rpgmaker::makerOf(session.map());
    return maker && session.path().endsWith(u'.' + factsOf(*maker).extension, Qt::CaseInsensitive);
}

std::optional<rpgmaker::Project> projectOf(const MapSession* session) {
    if (!session || !isInMakerFile(*session))
        return std::nullopt;
    return rpgmaker::Project::around(session->path(), *rpgmaker::makerOf(session->map()));
}

} // namespace tilewright
