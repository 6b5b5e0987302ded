#pragma once

namespace tilewright {

class Shell;

/// A frame in the middle of the canvas that shows what a game's camera would, and its commands.
void addCameraFrame(Shell& shell);

} // namespace tilewright
