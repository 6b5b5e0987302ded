#include "core/edit/maker_placement.h"

namespace tilewright {

bool paintAsMakerDoes(Map& /*map*/, LayerId /*layer*/, const CellSet& /*cells*/, Cell /*kind*/) {
    return false;
}

} // namespace tilewright
