#pragma once

namespace tilewright {

class Shell;

/// The Rules panel, rules from an example, and Tiled's automapping.
void installRules(Shell& shell);

} // namespace tilewright
