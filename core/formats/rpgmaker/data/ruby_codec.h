#pragma once

#include "core/formats/rpgmaker/data/codec.h"

namespace tilewright::rpgmaker {

/// For XP or VX Ace.
std::unique_ptr<Codec> rubyCodec(Maker maker);

} // namespace tilewright::rpgmaker
