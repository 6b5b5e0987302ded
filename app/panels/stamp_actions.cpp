#include "app/panels/stamp_actions.h"

#include "core/base/tr.h"
#include "core/edit/tileset/stamp_library.h"

namespace tilewright {
namespace {

constexpr QLatin1String stampsMenu("stamps");

bool keepChosenStamps(Shell& shell, MapSession& session, int key) {
    Map map = session.map();
    const Result<void> kept = keepStamps(map.tileset, session.stamps(), key);
    if (!kept) {
        shell.showInfo(kept.error().text());
        return false;
    }
    session.document().commit(Tr::tr("Keep Stamp"), std::move(map));
    // The document may refuse what its file cannot hold, and has then said so.
    const bool isKept = !StampList::chosenPlaces(session).isEmpty();
    if (const QString& format = session.file().formatId;
        isKept && !format.isEmpty() && format != "twmap")
        shell.showInfo(
            Tr::tr("This map's format has no place for stamps, so they last until it is closed."));
    return isKept;
}

void addStampKey(Shell& shell, int key) {
    const auto digit = static_cast<Qt::Key>(Qt::Key_0 + key);
    const auto tell = [&shell](const QString& text) {
        shell.showNotice({.text = text, .key = "stamp.key"});
    };
    QAction* keep =
        shell.addMapAction({.id = "stamp.keep" + QString::number(key),
                            .text = Tr::tr("Keep as Stamp %1").arg(key),
                            .shortcut = Qt::CTRL | digit,
                            .submenu = stampsMenu,
                            .group = 30},
                           [&shell, tell, key](MapSession& session) {
                               if (keepChosenStamps(shell, session, key))
                                   tell(Tr::tr("Kept. Press %1 to paint with it again.").arg(key));
                           });
    shell.addMapAction(
        {.id = "stamp.recall" + QString::number(key),
         .text = Tr::tr("Recall Stamp %1").arg(key),
         .shortcut = digit,
         .submenu = stampsMenu,
         .group = 20},
        [tell, keep, key](MapSession& session) {
            if (const QList<Stamp> stamps = stampsUnderKey(session.map().tileset, key);
                !stamps.isEmpty())
                session.setStamps(stamps);
            else
                tell(Tr::tr("No stamp is kept as %1. %2 keeps what you are painting with.")
                         .arg(key)
                         .arg(keep->shortcut().toString(QKeySequence::NativeText)));
        });
}

} // namespace

void addStampActions(Shell& shell, TilePanel& panel) {
    shell.addSubmenu({.id = stampsMenu,
                      .text = Tr::tr("Stamps"),
                      .icon = "stamp",
                      .menu = Menu::Tools,
                      .group = 40});
    const auto add = [&shell](ActionSpec spec, std::function<void(MapSession&)> run) {
        spec.submenu = stampsMenu;
        spec.group = 10;
        shell.addMapAction(spec, std::move(run));
    };
    const auto rename = [&shell, &panel](MapSession&) {
        shell.showDock("tiles");
        panel.renameStamp();
    };
    const auto isKept = [](const MapSession& session) {
        return !StampList::chosenPlaces(session).isEmpty();
    };
    add({.id = "stamp.keep",
         .text = Tr::tr("Keep Stamp"),
         .icon = "stamp",
         .hint = Tr::tr("Saves what you are painting with in the tileset, under a name.")},
        [&shell, rename](MapSession& session) {
            if (keepChosenStamps(shell, session, 0))
                rename(session);
        });
    add({.id = "stamp.rename",
         .text = Tr::tr("Rename Stamp"),
         .icon = "rename",
         .enabledWhen = isKept},
        rename);
    add({.id = "tiles.removeStamp",
         .text = Tr::tr("Remove Stamp"),
         .icon = "remove",
         .enabledWhen = isKept},
        [](MapSession& session) {
            session.document().edit(Tr::tr("Remove Stamp"), [&](Map& map) {
                removeStamps(map.tileset, StampList::chosenPlaces(session));
            });
        });
    for (int key = 1; key <= NamedStamp::lastKey; ++key)
        addStampKey(shell, key);
    panel.addButtons();
}

} // namespace tilewright
