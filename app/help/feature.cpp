#include "app/help/feature.h"

namespace tilewright {

void installHelp(Shell& /*shell*/) {}

} // namespace tilewright
