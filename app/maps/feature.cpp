#include "app/maps/feature.h"

namespace tilewright {

void installMaps(Shell& /*shell*/) {}

} // namespace tilewright
