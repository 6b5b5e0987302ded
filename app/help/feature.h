#pragma once

namespace tilewright {

class Shell;

void installHelp(Shell& shell);

} // namespace tilewright
