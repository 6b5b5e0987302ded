#include "app/project/feature.h"

#include "app/project/list_commands.h"
#include "app/project/project_exporting.h"
#include "app/project/project_files.h"
#include "app/project/project_panel.h"
#include "app/project/quick_open.h"
#include "app/project/search/finding.h"
#include "app/project/search/problems_panel.h"
#include "app/project/world/neighbours.h"
#include "app/project/world/world_view.h"
#include "core/base/tr.h"

namespace tilewright {

void installProject(Shell& shell) {
    shell.addSubmenu({.id = projectMenu,
                      .text = Tr::tr("Project"),
                      .icon = "project",
                      .menu = Menu::File,
                      .group = 10,
                      .order = 20});
    auto* art = new ProjectArt(shell);
    installProjectFiles(shell);
    installListCommands(shell);
    installQuickOpen(shell, *art);
    installProjectExport(shell);
    installWorldView(shell);
    installNeighbours(shell);
    shell.addDock(
        {.id = "maps", .title = Tr::tr("Project"), .place = DockPlace::Left, .shownAtFirst = false},
        new ProjectPanel(shell, *art));
    shell.addDock({.id = "problems",
                   .title = Tr::tr("Problems"),
                   .place = DockPlace::Left,
                   .shownAtFirst = false},
                  new ProblemsPanel(shell));
    installFinding(shell);
}

} // namespace tilewright
