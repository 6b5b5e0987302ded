#include "app/cli/generate_command.h"

namespace tilewright {

Commands generateCommands() {
    return {};
}

} // namespace tilewright
