#include "app/tools/feature.h"

namespace tilewright {

void installTools(Shell& /*shell*/) {}

} // namespace tilewright
