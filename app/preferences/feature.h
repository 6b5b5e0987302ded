#pragma once

namespace tilewright {

class Shell;

void installPreferences(Shell& shell);

} // namespace tilewright
