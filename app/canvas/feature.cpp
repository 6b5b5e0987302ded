#include "app/canvas/feature.h"

namespace tilewright {

void installCanvas(Shell& /*shell*/) {}

} // namespace tilewright
