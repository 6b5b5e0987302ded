#pragma once

namespace tilewright {

class Shell;

/// Try it: a small character to walk against the map's collision.
void installPlay(Shell& shell);

} // namespace tilewright
