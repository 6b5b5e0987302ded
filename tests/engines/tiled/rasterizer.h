#pragma once

#include "core/model/map.h"

#include <QImage>

namespace tilewright {

/// What tmxrasterizer draws of a file; null if it fails.
QImage rasterized(const QString& path, const QStringList& options = {});

/// tmxrasterizer widens its picture for layers with an offset. This is the part that shows `map`.
QImage withinMap(const QImage& picture, const Map& map);

/// tmxrasterizer also outlines the objects that our pictures leave out, so this hides them.
Map withoutMarkers(Map map);

} // namespace tilewright
