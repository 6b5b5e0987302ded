#include "app/files/shared_tileset.h"

#include "app/files/disk_state.h"
#include "core/base/tr.h"
#include "core/edit/tileset/tileset_change.h"
#include "core/formats/native/tileset_file.h"

namespace tilewright {
namespace {

struct StampedTileset {
    Tileset tileset;
    FileStamp stamp;
};

void readTilesetThen(Shell& shell, MapSession& session, const QString& path,
                     std::function<void(const StampedTileset&)> done) {
    shell.runJob(
        Tr::tr("Opening %1").arg(QFileInfo(path).fileName()), &session,
        [path](Task& task) -> Result<StampedTileset> {
            const FileStamp stamp = FileStamp::of(path);
            TW_ASSIGN(Tileset tileset, readTilesetFile(path, task));
            return StampedTileset{std::move(tileset), stamp};
        },
        std::move(done));
}

FileRequest tilesetRequest(const QString& title, const MapSession& session) {
    const QString name = QStringLiteral("tileset.twtiles");
    return {.title = title,
            .filters = {Tr::tr("Tilewright tileset") + " (*.twtiles)"},
            .start =
                session.path().isEmpty() ? name : QFileInfo(session.path()).dir().filePath(name)};
}

void shareTileset(Shell& shell, MapSession& session) {
    const auto target = shell.chooseFileToSave(tilesetRequest(Tr::tr("Share Tileset"), session));
    if (!target)
        return;
    Tileset shared = session.map().tileset;
    shared.file = target->path;
    shell.runJob(
        Tr::tr("Saving %1").arg(QFileInfo(shared.file).fileName()), &session,
        [shared](Task&) -> Result<FileStamp> {
            FileBatch batch;
            TW_TRY(addTilesetFile(batch, shared));
            TW_TRY(batch.commit());
            return FileStamp::of(shared.file);
        },
        [&shell, &session, shared](FileStamp stamp) {
            session.data<DiskState>().rememberTileset(shared, stamp);
            session.document().edit(Tr::tr("Share Tileset"),
                                    [&](Map& map) { map.tileset.file = shared.file; });
            shell.showInfo(
                Tr::tr("Other maps can now link to %1.").arg(QFileInfo(shared.file).fileName()));
        });
}

/// Other formats have no place for the link.
bool canLinkTileset(const MapSession& session) {
    return session.file().formatId.isEmpty() || session.file().formatId == "twmap";
}

void openTilesetFile(Shell& shell, const QString& path) {
    constexpr CellSize usualSize{40, 30};
    shell.runJob(
        Tr::tr("Opening %1").arg(QFileInfo(path).fileName()), &shell,
        [path](Task& task) { return readTilesetFile(QFileInfo(path).absoluteFilePath(), task); },
        [&shell, usualSize](const Tileset& tileset) {
            Map map = Map::blank(usualSize);
            map.tileset = tileset;
            if (!tileset.terrains.isEmpty())
                map.tileSize = tileset.terrains.first().art.grid.tileSize.boundedTo(
                    {limits::tileSide, limits::tileSide});
            shell.workspace().open(std::move(map));
        });
}

} // namespace

void linkTileset(Shell& shell, MapSession& session, const QString& path) {
    readTilesetThen(shell, session, path, [&session](const StampedTileset& read) {
        session.data<DiskState>().rememberTileset(read.tileset, read.stamp);
        session.document().edit(Tr::tr("Link Tileset"),
                                [&](Map& map) { changeTileset(map, read.tileset); });
    });
}

void embedTileset(MapSession& session) {
    session.document().edit(Tr::tr("Embed Tileset"), [](Map& map) { map.tileset.file.clear(); });
}

void followSharedTileset(Shell& shell, MapSession& session) {
    const auto follow = [&session](const StampedTileset& read) {
        auto& disk = session.data<DiskState>();
        Document& document = session.document();
        const Tileset before = disk.sharedTileset;
        if (document.map().tileset != before || before.file != read.tileset.file)
            return;
        const bool wasSaved = !document.isModified();
        disk.rememberTileset(read.tileset, read.stamp);
        Map followed = document.map();
        changeTileset(followed, read.tileset);
        // Undoing a stroke here must not take back what the other map added.
        document.amend([&](Map& map) {
            if (map.tileset == before)
                map.tileset = read.tileset;
        });
        document.commit(Tr::tr("Reload"), std::move(followed));
        if (wasSaved)
            document.markSaved(document.revision());
    };
    readTilesetThen(shell, session, session.map().tileset.file, follow);
}

void installSharedTilesets(Shell& shell) {
    const QString submenu = "tileset";
    shell.addSubmenu({.id = submenu,
                      .text = Tr::tr("Tileset &File"),
                      .icon = "link",
                      .menu = Menu::Terrain,
                      .group = 60});
    shell.addMapAction(
        {.id = "tileset.share",
         .text = Tr::tr("&Share Tileset…"),
         .submenu = submenu,
         .enabledWhen = canLinkTileset,
         .hint = Tr::tr("Moves the terrains and tiles to a file that maps can share.")},
        [&shell](MapSession& session) { shareTileset(shell, session); });
    shell.addMapAction(
        {.id = "tileset.link",
         .text = Tr::tr("&Link Tileset…"),
         .submenu = submenu,
         .enabledWhen = canLinkTileset,
         .hint = Tr::tr("Replaces the terrains and tiles with those of a shared file.")},
        [&shell](MapSession& session) {
            const QString path =
                shell.chooseFileToOpen(tilesetRequest(Tr::tr("Link Tileset"), session));
            if (!path.isEmpty())
                linkTileset(shell, session, path);
        });
    shell.addMapAction(
        {.id = "tileset.embed",
         .text = Tr::tr("&Embed Tileset"),
         .submenu = submenu,
         .enabledWhen =
             [](const MapSession& session) { return !session.map().tileset.file.isEmpty(); },
         .hint = Tr::tr("Gives the map its own copy of the shared tileset.")},
        embedTileset);
    shell.addFileOpener(
        {.accepts =
             [](const QString& path) { return path.endsWith(".twtiles", Qt::CaseInsensitive); },
         .open = [&shell](const QString& path) { openTilesetFile(shell, path); }});
}

} // namespace tilewright
