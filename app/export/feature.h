#pragma once

namespace tilewright {

class Shell;

void installExport(Shell& shell);

} // namespace tilewright
