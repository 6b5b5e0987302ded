#pragma once

namespace tilewright {

class Shell;

void installCanvas(Shell& shell);

} // namespace tilewright
