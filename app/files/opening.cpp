#include "app/files/opening.h"

#include "app/files/levels.h"
#include "app/files/new_map_dialog.h"
#include "core/base/tr.h"
#include "core/formats/registry.h"
#include "core/starter/sample_island.h"
#include "core/starter/starter_art.h"

namespace tilewright {
namespace {

QStringList readableExtensions() {
    QStringList extensions;
    for (const Format& format : allFormats()) {
        if (format.read)
            extensions += format.extensions;
    }
    extensions.removeDuplicates();
    return extensions;
}

struct MapWithPictures {
    StoredMap stored;
    std::shared_ptr<const TileAtlas> atlas;
    /// If there are several, nothing else was read.
    QStringList levels;
};

Result<QStringList> levelsIn(const QString& path) {
    TW_ASSIGN(const Format* const format, formatOfFile(path));
    return format->levelNames ? format->levelNames(path) : QStringList();
}

void showOpenedMap(Shell& shell, const MapWithPictures& read) {
    Workspace& workspace = shell.workspace();
    if (MapSession* present =
            sessionOf(workspace, read.stored.file.path, levelOf(read.stored.map, read.stored.file)))
        workspace.setCurrent(present);
    else
        workspace.open(read.stored.map, read.stored.file, read.atlas);
}

void chooseMapsToOpen(Shell& shell) {
    const QString maps = Tr::tr("Maps") + " (*." + readableExtensions().join(" *.") + u')';
    const MapSession* current = shell.session();
    const bool hasFolder = current && !current->path().isEmpty();
    for (const QString& path : shell.chooseFilesToOpen(
             {.title = Tr::tr("Open Map"),
              .filters = {maps, Tr::tr("All files") + " (*)"},
              .start = hasFolder ? QFileInfo(current->path()).path() : QString()}))
        shell.openFile(path);
}

} // namespace

void openMaps(Shell& shell, const QList<MapToOpen>& maps, const std::function<void()>& done) {
    if (maps.isEmpty()) {
        if (done)
            done();
        return;
    }
    const QString& path = maps.first().path;
    if (MapSession* present = sessionOf(shell.workspace(), path, maps.first().level)) {
        shell.workspace().setCurrent(present);
        openMaps(shell, maps.mid(1), done);
        return;
    }
    const auto read = std::make_shared<MapWithPictures>();
    const auto work = [read, wanted = maps.first()](Task& task) -> Result<void> {
        if (wanted.level.isEmpty()) {
            TW_ASSIGN(read->levels, levelsIn(wanted.path));
            if (read->levels.size() > 1)
                return task.advance(1);
        }
        TW_ASSIGN(read->stored, loadMap(wanted.path, task, wanted.level));
        read->atlas = TileAtlas::build(read->stored.map);
        return task.advance(1);
    };
    const auto finished = [&shell, read, maps, done](const Result<void>& outcome,
                                                     const Task& task) {
        QList<MapToOpen> rest = maps.mid(1);
        if (outcome && read->levels.size() > 1) {
            const QString& project = maps.first().path;
            for (qsizetype place = 0;
                 const QString& level : chooseLevels(shell.window(), project, read->levels))
                rest.insert(place++, {project, level});
        } else if (outcome) {
            showOpenedMap(shell, *read);
            // Missing files have a notice of their own, which offers to locate them.
            QStringList warnings = task.warnings();
            for (const QString& missing : read->stored.file.missingLinks())
                warnings.removeIf([&](const QString& text) {
                    return text.startsWith(Error{.file = missing}.text());
                });
            shell.showWarnings(warnings, shell.session());
        } else {
            shell.showError(outcome.error());
        }
        openMaps(shell, task.isCancelled() ? QList<MapToOpen>() : rest, done);
    };
    shell.startJob({Tr::tr("Opening %1").arg(QFileInfo(path).fileName()), work, finished});
}

void openSampleMap(Shell& shell) {
    MapSession& session =
        shell.workspace().open(sampleIsland(), {.title = Tr::tr("Sample island")});
    // On the lowest layer, a first stroke would be hidden by the land above it.
    for (const Layer& layer : session.map().layers) {
        if (layer.name == Tr::tr("Water and cliffs"))
            session.setCurrentLayer(layer.id);
    }
    session.setCurrentTerrain(starter::water);
}

void installOpening(Shell& shell) {
    shell.addAction({.id = "file.new",
                     .text = Tr::tr("&New Map…"),
                     .icon = "new",
                     .shortcut = QKeySequence("Ctrl+N"),
                     .menu = Menu::File,
                     .group = 10},
                    [&shell] { askForNewMap(shell); });
    shell.addAction({.id = "file.open",
                     .text = Tr::tr("&Open…"),
                     .icon = "open",
                     .shortcut = QKeySequence("Ctrl+O"),
                     .menu = Menu::File,
                     .group = 10},
                    [&shell] { chooseMapsToOpen(shell); });
    shell.addMapAction(
        {.id = "file.openLevel",
         .text = Tr::tr("Open Another Level…"),
         .menu = Menu::File,
         .group = 10,
         .order = 5,
         .enabledWhen = [](const MapSession& session) { return !levelOf(session).isEmpty(); },
         .hint = Tr::tr("Lists the levels of this map's LDtk project.")},
        [&shell](MapSession& session) { openMaps(shell, {MapToOpen{session.path()}}); });
    shell.addAction({.id = "file.openSample",
                     .text = Tr::tr("Open the Sample &Island"),
                     .icon = "map",
                     .menu = Menu::Help,
                     .group = 10,
                     .order = 10},
                    [&shell] { openSampleMap(shell); });
    shell.addFileOpener(
        {.accepts =
             [](const QString& path) {
                 return readableExtensions().contains(QFileInfo(path).suffix(),
                                                      Qt::CaseInsensitive);
             },
         .open = [&shell](const QString& path) { openMaps(shell, {MapToOpen{path}}); },
         .priority = -10});
}

} // namespace tilewright
