#include "app/help/feature.h"

#include "app/help/command_search.h"
#include "app/help/manual_window.h"
#include "app/help/samples.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/widgets/icons.h"
#include "core/base/tr.h"

namespace tilewright {
namespace {

void showManual(QWidget* window) {
    auto* manual = window->findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void showAbout(QWidget* window) {
    FormDialog dialog(window, Tr::tr("About Tilewright"));
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap({64, 64}, window->devicePixelRatio()));
    for (QLabel* line :
         {logo, headingLabel("Tilewright " + QCoreApplication::applicationVersion()),
          hintLabel(Tr::tr("A tile map editor whose borders fix themselves.")),
          hintLabel(
              Tr::tr("Free software under the MIT licence. It uses Qt %1.").arg(qVersion()))}) {
        line->setAlignment(Qt::AlignCenter);
        dialog.body()->addWidget(line);
    }
    dialog.exec();
}

} // namespace

void installHelp(Shell& shell) {
    shell.addAction({.id = "help.commands",
                     .text = Tr::tr("Search &Commands…"),
                     .icon = "search",
                     .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                     .menu = Menu::View,
                     .group = 90},
                    [&shell] { (new CommandSearch(shell.window(), shell.commands()))->show(); });
    shell.addAction({.id = "help.manual",
                     .text = Tr::tr("&Manual"),
                     .icon = "help",
                     .shortcut = Qt::Key_F1,
                     .menu = Menu::Help,
                     .group = 10},
                    [&shell] { showManual(shell.window()); });
    addSamplesMenu(shell);
    shell
        .addAction({.id = "help.about",
                    .text = Tr::tr("&About Tilewright"),
                    .icon = "info",
                    .menu = Menu::Help,
                    .group = 90},
                   [&shell] { showAbout(shell.window()); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace tilewright
