#pragma once

namespace tilewright {

class Shell;

/// Find and Replace, following links and finding what refers to an object, and their panel.
void installFinding(Shell& shell);

} // namespace tilewright
