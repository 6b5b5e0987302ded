#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// New, Open, the sample, and the opener of every format that can be read.
void installOpening(Shell& shell);

void openSampleMap(Shell& shell);

} // namespace tilewright
