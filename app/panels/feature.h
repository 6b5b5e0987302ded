#pragma once

namespace tilewright {

class Shell;

void installPanels(Shell& shell);

} // namespace tilewright
