#include "app/panels/feature.h"

namespace tilewright {

void installPanels(Shell& /*shell*/) {}

} // namespace tilewright
