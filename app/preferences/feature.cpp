#include "app/preferences/feature.h"

namespace tilewright {

void installPreferences(Shell& /*shell*/) {}

} // namespace tilewright
