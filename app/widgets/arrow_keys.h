#pragma once

#include "core/base/cell_geometry.h"

#include <Qt>

#include <optional>

namespace tilewright {

/// One step the way that an arrow key points; nothing for any other key.
constexpr std::optional<CellPos> arrowWay(int key) {
    switch (key) {
    case Qt::Key_Left:
        return CellPos{-1, 0};
    case Qt::Key_Right:
        return CellPos{1, 0};
    case Qt::Key_Up:
        return CellPos{0, -1};
    case Qt::Key_Down:
        return CellPos{0, 1};
    default:
        return std::nullopt;
    }
}

} // namespace tilewright
