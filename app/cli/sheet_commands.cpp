#include "app/cli/sheet_commands.h"

namespace tilewright {

Commands sheetCommands() {
    return {};
}

} // namespace tilewright
