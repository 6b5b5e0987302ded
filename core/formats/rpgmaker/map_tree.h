#pragma once

#include "core/formats/project_format.h"

namespace tilewright::rpgmaker {

/// A project's tree of maps, each under its maker's id. It has no world.
ProjectFormat mapTreeFormat();

} // namespace tilewright::rpgmaker
