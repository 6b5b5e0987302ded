#pragma once

#include "core/formats/exporting/numbered_map.h"
#include "core/formats/tiled/parts/grids.h"
#include "core/formats/tiled/parts/id_pool.h"

#include <QJsonArray>

namespace tilewright::tiled {

/// Makes the objects of `ExportOptions::mergedCollision`, under ids that the map leaves free.
class OutlineObjects {
public:
    explicit OutlineObjects(const NumberedMap& numbered);

    [[nodiscard]] Result<QJsonArray> of(const Layer& layer, const FileSpace& space, Task& task);

private:
    const NumberedMap& m_tiles;
    IdPool m_ids{1};
};

} // namespace tilewright::tiled
