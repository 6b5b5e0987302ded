#include "app/cli/automap_command.h"
#include "app/cli/dispatch.h"
#include "app/cli/edit_commands.h"
#include "app/cli/generate_command.h"
#include "app/cli/output_commands.h"
#include "app/cli/resolve_command.h"
#include "app/cli/sheet_commands.h"
#include "app/cli/terrain_command.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace {

/// Fonts come only with a `QGuiApplication`, which takes longer to start than most commands to run.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    if (argc < 2 || qstrcmp(argv[1], "export") != 0)
        return std::make_unique<QCoreApplication>(argc, argv);
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    // There may be no display, and a desktop's theme or input method would look for one.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
#endif
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1");
    QGuiApplication::setDesktopSettingsAware(false);
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    using namespace tilewright;
    const auto application = makeApplication(argc, argv);
    QCoreApplication::setApplicationName("tilewright-cli");
    QCoreApplication::setApplicationVersion(TILEWRIGHT_VERSION);
    // libpng remarks on the colour profiles of many good sheets, without naming the file.
    QLoggingCategory::setFilterRules("qt.gui.imageio.warning=false");
    const Commands commands =
        Commands{resolveCommand(), newCommand()} + sheetCommands() +
        Commands{addTerrainCommand(), paintCommand()} + generateCommands() +
        Commands{automapCommand(), exportCommand(), infoCommand(), checkCommand()};
    return static_cast<int>(dispatch(commands, QCoreApplication::arguments().mid(1)));
}
