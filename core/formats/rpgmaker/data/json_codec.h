#pragma once

#include "core/formats/rpgmaker/data/codec.h"

namespace tilewright::rpgmaker {

/// For MV and MZ.
std::unique_ptr<Codec> jsonCodec();

} // namespace tilewright::rpgmaker
