#include "app/rpgmaker/feature.h"

#include "app/rpgmaker/after_saving.h"
#include "app/rpgmaker/editing.h"
#include "app/rpgmaker/map_commands.h"
#include "app/rpgmaker/project_export_dialog.h"
#include "core/base/tr.h"
#include "core/formats/rpgmaker/map_reader.h"

#include <QFileInfo>

namespace tilewright {
namespace {

void findPicturesAgain(Shell& shell, MapSession& session) {
    shell.runJob(
        Tr::tr("Opening %1").arg(session.title()), &session,
        [map = session.map(), path = session.path()](Task& task) {
            return rpgmaker::readTilesetAgain(map, path, task);
        },
        [&session](const Tileset& found) {
            amendQuietly(session, [&](Map& map) { rpgmaker::takePictures(map.tileset, found); });
        });
}

void chooseRtpFolder(Shell& shell, rpgmaker::Maker maker) {
    const QString folder = shell.chooseFolder(
        {.title = Tr::tr("RTP Folder of %1").arg(factsOf(maker).name), .start = rtpFolder(maker)});
    if (folder.isEmpty())
        return;
    setRtpFolder(maker, folder);
    for (MapSession* session : shell.workspace().sessions()) {
        if (const auto project = projectOf(session); project && project->maker == maker)
            findPicturesAgain(shell, *session);
    }
}

void askForProjectExport(Shell& shell, ProjectState& state, MapSession& session) {
    constexpr const char* lastFolderKey = "rpgMaker/exportFolder";
    ProjectExportDialog dialog(shell, session,
                               state.contents() ? state.contents()->project.folder
                                                : QSettings().value(lastFolderKey).toString());

    if (dialog.exec() != QDialog::Accepted)
        return;
    QSettings().setValue(lastFolderKey, dialog.folder());
    const rpgmaker::NewMap target = dialog.target();
    const QString fileName = QFileInfo(target.path).fileName();
    // The dialog has shown the export's notes already.

    shell.runJob(
        Tr::tr("Exporting %1").arg(fileName), &state,
        [map = dialog.map(), target](Task& task) { return exportIntoProject(map, target, task); },
        [&shell, &state, target, fileName](const QStringList& /*notes*/) {
            state.show(rpgmaker::Project::around(target.path, target.maker));
            shell.showNotice({.text = Tr::tr("%1 was added to the project.").arg(fileName),
                              .actionText = Tr::tr("Open"),
                              .action = [&shell, target] { shell.openFile(target.path); }});
        });
}

} // namespace

void installRpgMaker(Shell& shell) {
    auto* state = new ProjectState(shell);
    shell.addAction({.id = "rpgMaker.openProject",
                     .text = Tr::tr("Open RPG &Maker Project…"),
                     .icon = "folder",
                     .menu = Menu::File},
                    [&shell, state] {
                        const QString folder =
                            shell.chooseFolder({.title = Tr::tr("Choose the project's folder")});
                        if (!folder.isEmpty())
                            state->openProject(folder);
                    });
    shell.addMapAction(
        {.id = "rpgMaker.export",
         .text = Tr::tr("Export into RPG Maker &Project…"),
         .menu = Menu::File},
        [&shell, state](MapSession& session) { askForProjectExport(shell, *state, session); });
    shell.addMapAction(
        {.id = "rpgMaker.chooseRtp",
         .text = Tr::tr("Choose RTP Folder…"),
         .menu = Menu::File,
         .enabledWhen = [](const MapSession& session) { return isInMakerFile(session); },
         .hint = Tr::tr("Where RPG Maker's standard images are installed.")},
        [&shell](MapSession& session) {
            if (const auto project = projectOf(&session))
                chooseRtpFolder(shell, project->maker);
        });
    installMakerEditing(shell);
    QObject::connect(&shell, &Shell::mapSaved, state,
                     [&shell](MapSession* session, const StoredMap& stored) {
                         followSavedMap(shell, *session, stored.map);
                     });
    shell.addFileOpener({.accepts =
                             [](const QString& path) {
                                 // Any other folder may hold art.
                                 return QFileInfo(path).isDir()
                                            ? rpgmaker::Project::at(path).has_value()
                                            : rpgmaker::namesProject(path);
                             },
                         .open = [state](const QString& path) { state->openProject(path); },
                         .priority = 10});
    new MapCommands(shell, *state);
}

} // namespace tilewright
