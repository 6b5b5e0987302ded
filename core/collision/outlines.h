#pragma once

#include "core/base/task.h"
#include "core/collision/clipping.h"
#include "core/look/look.h"

namespace tilewright {

/// All that a layer blocks in one way, joined. In the layer's pixels, without its offset.
struct Outlines {
    QString physicsLayer;
    bool oneWay = false;
    /// Closed, the first point not repeated, with no point on a straight stretch. What blocks lies
    /// to the right of each as it runs on the screen, so holes have a negative `signedArea`.
    Rings rings;
    /// Polylines, which have no inside to join.
    QList<QPolygonF> lines;

    bool operator==(const Outlines&) const = default;
};

/// Joins the collision of layers of cells. It remembers each tile's shapes, so keep it for as long
/// as the tileset and the atlas stay the same. They must outlive it.
class OutlineMerger {
public:
    OutlineMerger(const Tileset& tileset, const TileAtlas& atlas);
    ~OutlineMerger();
    Q_DISABLE_COPY_MOVE(OutlineMerger)

    /// Sorted by physics layer, one-way last; none is empty. Outlines are closed along the edge of
    /// `area`. Fails when cancelled, or past 16 million edges.
    [[nodiscard]] Result<QList<Outlines>> merge(const Map& map, const Layer& layer, CellRect area,
                                                Task& task);
    /// The cells that anything on a layer of this map can block.
    CellRect extentOf(const Map& map) const;
    /// The cells in which what `layer` blocks may change along with these cells of `changed`.
    CellRect cellsAffectedBy(const Map& map, const Layer& layer, LayerId changed,
                             CellRect cells) const;

private:
    class Work;
    std::unique_ptr<Work> m_work;
};

/// The outlines of a whole layer. Empty for one that holds no cells.
[[nodiscard]] Result<QList<Outlines>> mergedOutlines(const Map& map, const Layer& layer,
                                                     const TileAtlas& atlas, Task& task);

} // namespace tilewright
