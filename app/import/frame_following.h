#pragma once

namespace tilewright {

class Shell;

/// When an Aseprite file is saved with other frames or times, what was made of it follows, as one
/// undo step. Changed pixels need no edit.
void installFrameFollowing(Shell& shell);

} // namespace tilewright
