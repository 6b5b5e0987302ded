#pragma once

namespace tilewright {

class Shell;

void installRpgMaker(Shell& shell);

} // namespace tilewright
