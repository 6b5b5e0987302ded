#include "app/play/feature.h"

#include "app/play/play_mode.h"
#include "app/state/shell.h"
#include "core/base/tr.h"

namespace tilewright {

void installPlay(Shell& shell) {
    shell.addMapAction(
        {.id = "map.try",
         .text = Tr::tr("Try It"),
         .icon = "play",
         .shortcut = Qt::Key_F5,
         .menu = Menu::Map,
         .group = 80,
         .hint = Tr::tr("Drops a small character on the map, to walk against its collision.")},
        [](MapSession& session) {
            if (qobject_cast<PlayMode*>(session.mode()))
                session.endMode();
            else
                session.startMode(new PlayMode(session));
        });
}

} // namespace tilewright
