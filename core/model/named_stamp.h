#pragma once

#include "core/base/cell_geometry.h"
#include "core/model/cell.h"

#include <QList>
#include <QString>

namespace tilewright {

/// Cells that are kept to be placed together, such as a tree. A sprite is a stamp of one tile.
struct NamedStamp {
    static constexpr int largestSide = 512;
    static constexpr int lastKey = 9;

    QString name;
    /// From the top. Each leaves out the empty cells at its end.
    QList<QList<Cell>> rows;
    /// The digit that recalls it, with all others that have the same. 0 for none.
    int key = 0;

    CellSize size() const {
        qsizetype width = 0;
        for (const QList<Cell>& row : rows)
            width = std::max(width, row.size());
        return {static_cast<int>(width), static_cast<int>(rows.size())};
    }
    bool operator==(const NamedStamp&) const = default;
};

} // namespace tilewright
