#include "app/properties/feature.h"

namespace tilewright {

void installProperties(Shell& /*shell*/) {}

} // namespace tilewright
