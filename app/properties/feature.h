#pragma once

namespace tilewright {

class Shell;

void installProperties(Shell& shell);

} // namespace tilewright
