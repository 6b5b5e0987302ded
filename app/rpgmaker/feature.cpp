#include "app/rpgmaker/feature.h"

namespace tilewright {

void installRpgMaker(Shell& /*shell*/) {}

} // namespace tilewright
