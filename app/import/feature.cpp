#include "app/import/feature.h"

namespace tilewright {

void installImport(Shell& /*shell*/) {}

} // namespace tilewright
