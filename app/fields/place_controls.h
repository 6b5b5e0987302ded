#pragma once

#include "app/fields/value_control.h"

namespace tilewright {

// The controls of values that can be picked on the canvas.

ValueControl referenceControl(Shell& shell, const ValueControl::Report& report);
ValueControl pointControl(Shell& shell, const ValueControl::Report& report, bool picksOnCanvas);
ValueControl pathControl(Shell& shell, const ValueControl::Report& report);

} // namespace tilewright
