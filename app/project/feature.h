#pragma once

namespace tilewright {

class Shell;

/// Projects: their panel, the world, links, finding, problems and exporting them whole.
void installProject(Shell& shell);

} // namespace tilewright
