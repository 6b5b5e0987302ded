#pragma once

#include "core/model/map.h"

namespace tilewright {

/// A map of the built-in side-on art, from rows of `#` for solid earth, `/` and `\` for slopes and
/// `=` for a one-way platform.
Map sideOnMap(const QStringList& rows);
/// The tile that one of those symbols stands for.
Cell sideOnTile(char symbol);

} // namespace tilewright
