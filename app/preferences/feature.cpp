#include "app/preferences/feature.h"

#include "app/preferences/preferences_dialog.h"
#include "core/base/tr.h"

namespace tilewright {

void installPreferences(Shell& shell) {
    shell
        .addAction({.id = "edit.preferences",
                    .text = Tr::tr("Pre&ferences…"),
                    .icon = "settings",
                    .shortcut = Qt::CTRL | Qt::Key_Comma,
                    .menu = Menu::Edit,
                    .group = 90},
                   [&shell] { PreferencesDialog(shell).exec(); })
        ->setMenuRole(QAction::PreferencesRole);
}

} // namespace tilewright
