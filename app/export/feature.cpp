#include "app/export/feature.h"

namespace tilewright {

void installExport(Shell& /*shell*/) {}

} // namespace tilewright
