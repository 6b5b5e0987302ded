#pragma once

namespace tilewright {

class Shell;

void installTools(Shell& shell);

} // namespace tilewright
