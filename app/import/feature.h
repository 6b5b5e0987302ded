#pragma once

namespace tilewright {

class Shell;

void installImport(Shell& shell);

} // namespace tilewright
