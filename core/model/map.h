#pragma once

#include "core/autotile/shape_grid.h"
#include "core/grid/lattice.h"
#include "core/model/conventions.h"
#include "core/model/export_settings.h"
#include "core/model/layer.h"
#include "core/model/merge_notes.h"
#include "core/model/tileset.h"

namespace tilewright {

using autotile::Outside;

/// How `Family::Wall` terrains get their shapes: from their neighbours like any other, or by
/// vertical runs as one of the RPG Makers does.
enum class WallRule { Neighbours, VxAce, Mv, MvEarly };

/// The order in which a layer's tiles are drawn, along each row and then from row to row. It
/// shows only where they overlap.
enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };

/// A layer's settings with those of the groups around it applied.
struct LayerStyle {
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    QPointF offset;
    QRgb tint = 0xffffffff;
    QPointF parallax{1, 1};
    BlendMode blend = BlendMode::Normal;

    bool operator==(const LayerStyle&) const = default;
};

struct Surroundings;

/// A value that is cheap to copy; undo, saving and drawing all work from such copies.
/// Pointers from the `edit...` members must not be used after the map has been copied.
struct Map {
    CellSize size;
    QSize tileSize{32, 32};
    Outside outside = Outside::Joined;
    WallRule wallRule = WallRule::Neighbours;
    /// Picks among weighted variants.
    std::uint32_t seed = 0;
    std::optional<QRgb> background;
    QString className;
    Tileset tileset;
    /// Bottom first. A group comes directly before its members, which are contiguous.
    QList<Layer> layers;
    Properties properties;
    /// Each has a path of its own.
    QList<ExportTarget> exports;
    Foreign foreign;
    /// No new layer gets a lower id. Zero while the highest id in use says as much.
    std::int32_t nextLayerId = 0;
    /// Never null. No file holds it: the format that a map first came from knows it again.
    const Conventions* conventions = Conventions::usual();
    /// Set for a map that is cut from an unbounded plane, such as an infinite Tiled map: the
    /// coordinates by which games know its top left cell.
    std::optional<CellPos> origin;
    /// With the camera's centre on this pixel, parallax moves no layer.
    QPointF parallaxOrigin{};
    /// The pixels of its last column and row that pictures of the map leave out.
    QSize trim{0, 0};
    RenderOrder renderOrder = RenderOrder::RightDown;
    /// What lies beyond its edges in a world; null for a map on its own. No file holds it.
    std::shared_ptr<const Surroundings> surroundings{};
    /// The cell of that world where its top left one lies. No file of the map holds it.
    CellPos worldOffset{};
    /// With an `origin`, its odd and even rows are those of the unbounded plane.
    GridShape gridShape{};
    /// It has no edges: it grows to hold what is painted or placed beyond it.
    bool grows = false;
    /// The cell that variants and chance count from, which stays with the contents of a map that
    /// grows.
    CellPos chanceOrigin{};
    MergeNotes mergeNotes{};

    /// A map with one empty layer and no terrains.
    static Map blank(CellSize size, QSize tileSize = {32, 32}, GridShape gridShape = {});

    CellRect bounds() const { return CellRect::at({}, size); }
    Lattice lattice() const {
        return {tileSize, gridShape.seenFrom(origin.value_or(CellPos())), size};
    }
    QSize pixelSize() const { return pixelRect(bounds()).size() - trim; }
    QRect pixelRect(CellRect cells) const;
    /// `origin` in pixels: what to add to a position for a game.
    QPointF pixelOrigin() const;
    /// Variants and chance go by this, so that no border between maps shows.
    CellPos inWorld(CellPos pos) const { return pos + worldOffset - chanceOrigin; }
    /// The cell under a point, which may lie outside the map.
    CellPos cellAt(QPointF pixel) const;

    /// -1 or null when there is no such layer, or it is of another kind.
    int layerIndex(LayerId id) const;
    const Layer* layer(LayerId id) const;
    Layer* editLayer(LayerId id);
    const CellGrid* grid(LayerId id) const;
    CellGrid* editGrid(LayerId id);

    LayerStyle styleOf(const Layer& layer) const;
    /// The index after the last layer inside the one at `index`.
    int subtreeEnd(int index) const;
    LayerId unusedLayerId() const;
    /// Random, so that objects added on two branches of a repository do not collide.
    ObjectId unusedObjectId() const;

    bool operator==(const Map&) const = default;
};

} // namespace tilewright
