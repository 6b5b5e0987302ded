#include "app/cli/automap_command.h"
#include "app/cli/dispatch.h"
#include "app/cli/edit_commands.h"
#include "app/cli/generate_command.h"
#include "app/cli/output_commands.h"
#include "app/cli/resolve_command.h"
#include "app/cli/sheet_commands.h"

#include <QCoreApplication>
#include <QLoggingCategory>

int main(int argc, char** argv) {
    using namespace tilewright;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("tilewright-cli");
    QCoreApplication::setApplicationVersion(TILEWRIGHT_VERSION);
    // libpng remarks on the colour profiles of many good sheets, without naming the file.
    QLoggingCategory::setFilterRules("qt.gui.imageio.warning=false");
    const Commands commands =
        Commands{resolveCommand(), newCommand()} + sheetCommands() + Commands{paintCommand()} +
        generateCommands() +
        Commands{automapCommand(), exportCommand(), infoCommand(), checkCommand()};
    return static_cast<int>(dispatch(commands, QCoreApplication::arguments().mid(1)));
}
