#include "app/files/recent_maps.h"

#include "app/files/opening.h"
#include "app/state/map_opening.h"
#include "app/state/project/project_session.h"
#include "core/base/tr.h"

#include <QDir>

namespace tilewright {
namespace {

constexpr const char* recentMapsKey = "files/recent";
constexpr const char* openMapsKey = "files/open";
constexpr const char* currentMapKey = "files/current";
constexpr const char* openLevelsKey = "files/openLevels";
constexpr const char* currentLevelKey = "files/currentLevel";
constexpr const char* openProjectKey = "files/project";
constexpr const char* worldShownKey = "files/worldShown";

void noteRecentMap(const QString& path) {
    constexpr int mostRecent = 10;
    if (path.isEmpty())
        return;
    QSettings settings;
    QStringList paths = QStringList(path) + settings.value(recentMapsKey).toStringList();
    paths.removeDuplicates();
    settings.setValue(recentMapsKey, paths.mid(0, mostRecent));
}

void noteOpenMaps(const Workspace& workspace) {
    QStringList paths;
    QStringList levels;
    for (const MapSession* session : workspace.sessions()) {
        if (session->path().isEmpty())
            continue;
        paths.append(session->path());
        levels.append(levelOf(*session));
    }
    QSettings settings;
    settings.setValue(openMapsKey, paths);
    settings.setValue(openLevelsKey, levels);
    settings.setValue(currentLevelKey,
                      workspace.current() ? levelOf(*workspace.current()) : QString());
    settings.setValue(currentMapKey, workspace.current() ? workspace.current()->path() : QString());
}

void fillRecentMenu(Shell& shell, QMenu& menu) {
    menu.clear();
    const QStringList paths = QSettings().value(recentMapsKey).toStringList();
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString text = file.fileName() + " — " + QDir::toNativeSeparators(file.path());
        constexpr int widest = 520;
        menu.addAction(
            menu.fontMetrics().elidedText(text, Qt::ElideMiddle, widest).replace("&", "&&"), &shell,
            [&shell, path] { shell.openFile(path); });
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("Clear the List"), &shell, [] { QSettings().remove(recentMapsKey); })
        ->setEnabled(!paths.isEmpty());
}

} // namespace

void installRecentMaps(Shell& shell) {
    QMenu* menu = shell.addSubmenu({.id = "file.recent",
                                    .text = Tr::tr("Open &Recent"),
                                    .icon = "history",
                                    .menu = Menu::File,
                                    .group = 10,
                                    .order = 10});
    menu->setObjectName("file.recent");
    QObject::connect(menu, &QMenu::aboutToShow, &shell,
                     [&shell, menu] { fillRecentMenu(shell, *menu); });

    // Noted as they change, and not only at the end, which a crash never reaches.
    const Workspace* workspace = &shell.workspace();
    QObject::connect(workspace, &Workspace::opened, &shell, [workspace](MapSession* session) {
        const auto note = [workspace, session] {
            noteRecentMap(session->path());
            if (!session->path().isEmpty())
                noteOpenMaps(*workspace);
        };
        note();
        QObject::connect(session, &MapSession::fileChanged, session, note);
    });
    QObject::connect(workspace, &Workspace::closed, &shell,
                     [workspace] { noteOpenMaps(*workspace); });
    QObject::connect(&shell, &Shell::closing, &shell, [workspace] {
        noteOpenMaps(*workspace);
        QSettings().setValue(worldShownKey, workspace->overview() != nullptr);
    });
    QObject::connect(&shell.project(), &ProjectSession::replaced, &shell, [&shell] {
        const QString path = shell.project().project().path;
        noteRecentMap(path);
        QSettings().setValue(openProjectKey, path);
    });
}

void reopenLastMaps(Shell& shell) {
    const QSettings settings;
    if (const QString project = settings.value(openProjectKey).toString();
        QFileInfo(project).isFile() && isProjectFile(project)) {
        shell.project().open(project);
        shell.waitForJobs();
    }
    const QStringList levels = settings.value(openLevelsKey).toStringList();
    QList<MapToOpen> maps;
    for (const QString& path : settings.value(openMapsKey).toStringList())
        maps.append({path, levels.value(maps.size())});
    maps.removeIf([](const MapToOpen& map) { return !QFileInfo::exists(map.path); });
    const MapToOpen current{settings.value(currentMapKey).toString(),
                            settings.value(currentLevelKey).toString()};
    openMaps(shell, maps, [&shell, current] {
        if (MapSession* session = sessionOf(shell.workspace(), current.path, current.level))
            shell.workspace().setCurrent(session);
        if (shell.project().isOpen() &&
            (!shell.session() || QSettings().value(worldShownKey).toBool()))
            emit shell.project().worldRequested();
        else if (!shell.session())
            openSampleMap(shell);
    });
}

} // namespace tilewright
