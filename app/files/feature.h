#pragma once

namespace tilewright {

class Shell;

void installFiles(Shell& shell);

} // namespace tilewright
