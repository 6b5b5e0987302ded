#include "app/files/feature.h"

namespace tilewright {

void installFiles(Shell& /*shell*/) {}

} // namespace tilewright
