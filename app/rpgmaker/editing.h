#pragma once

namespace tilewright {

class Shell;

/// Holds each map in a maker's file to what that can save, and offers the ways of painting and
/// looking that such maps have.
void installMakerEditing(Shell& shell);

} // namespace tilewright
