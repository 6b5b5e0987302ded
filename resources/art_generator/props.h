#pragma once

#include "canvas.h"

namespace art {

// nature_props.cpp
Canvas roundTree(const Ramp& leaves, int seed);
Canvas pineTree(int columns, int rows);
Canvas palmTree();
Canvas bush(bool berries);
Canvas stump();
Canvas boulder();
Canvas stones();
Canvas mushrooms();
Canvas flowers(const Ramp& petals, int seed);
Canvas lilyPads();
Canvas reeds();
Canvas cabbages();
Canvas wheat();

// building_props.cpp
Canvas farmhouse();
Canvas cottage();
Canvas well();
Canvas door();
Canvas stairs();

// village_props.cpp
Canvas fence(std::string_view sides); ///< `sides` holds those of N, E, S and W that rails run to.
Canvas planks(bool northToSouth);
Canvas signpost();
Canvas barrel();
Canvas crate();
Canvas chest();
Canvas lamp();
Canvas torch();
Canvas campfire();
Canvas boat();

} // namespace art
