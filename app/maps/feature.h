#pragma once

namespace tilewright {

class Shell;

void installMaps(Shell& shell);

} // namespace tilewright
