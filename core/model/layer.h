#pragma once

#include "core/grid/chunk_grid.h"
#include "core/model/image_source.h"
#include "core/model/map_object.h"
#include "core/model/rules.h"

#include <variant>

namespace tilewright {

/// Positive, and unique in its map.
enum class LayerId : std::int32_t {};
inline constexpr LayerId noLayer{};

using CellGrid = ChunkGrid<Cell>;

/// Shadows and regions are RPG Maker's: plain tiles of a small generated sheet each.
/// Regions are notes for the game, shown in the editor but not in pictures of the map.
enum class GridRole { Tiles, Shadows, Regions };

/// How a layer is mixed with what lies beneath it.
enum class BlendMode {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion
};

/// Makes a layer of cells a rule layer: it draws what its rules give for another layer. Its own
/// cells are what a person put in place of single results.
struct RuleSource {
    RuleSetId set{};
    LayerId watched = noLayer;
    std::int32_t seed = 0;
    /// The groups that are on here though the set has them off, or the reverse.
    QList<RuleGroupId> switched;
    /// No rule is tried where this layer has a cell.
    LayerId mask = noLayer;
    /// So many of the map's cells at the right and the bottom count as outside it.
    CellSize margin{};

    bool operator==(const RuleSource&) const = default;
};

/// Terrains and plain tiles. No cell outside the map is filled.
struct GridLayer {
    CellGrid cells;
    GridRole role = GridRole::Tiles;
    /// Its tiles and the objects of the layer above it are drawn from the top down, mixed.
    bool sortByY = false;
    std::optional<RuleSource> rules{};
    /// For a layer on a coarser grid: each of its own cells is a block of so many of the map's a
    /// side. A terrain fills its block, and a plain tile lies in the block's top left cell.
    int span = 1;

    bool operator==(const GridLayer&) const = default;
};

struct ObjectLayer {
    QList<MapObject> objects;
    /// Draw lower objects in front, instead of in list order.
    bool sortByY = true;
    /// Of the outlines of objects whose class gives none.
    std::optional<QRgb> color{};

    bool operator==(const ObjectLayer&) const = default;
};

struct ImageLayer {
    ImageSource image;
    bool repeatX = false;
    bool repeatY = false;

    bool operator==(const ImageLayer&) const = default;
};

/// Its members are the layers that name it as their parent.
struct GroupLayer {
    bool operator==(const GroupLayer&) const = default;
};

template <typename... Cases>
struct Overloads : Cases... {
    using Cases::operator()...;
};

struct Layer {
    LayerId id = noLayer;
    LayerId parent = noLayer;
    QString name;
    QString className;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    /// In pixels.
    QPointF offset;
    /// Multiplies the layer's colours.
    std::optional<QRgb> tint;
    Properties properties;
    Foreign foreign;
    std::variant<GridLayer, ObjectLayer, ImageLayer, GroupLayer> content;
    /// How fast it moves with the camera: 1 with the map, 0 not at all.
    QPointF parallax{1, 1};
    BlendMode blend = BlendMode::Normal;

    /// Null when the layer is of another kind.
    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&content);
    }
    template <typename Kind>
    Kind* as() {
        return std::get_if<Kind>(&content);
    }

    /// Calls the one of `cases` that takes this layer's content. There must be one for each kind,
    /// so that the compiler finds every place that a new kind needs.
    template <typename... Cases>
    decltype(auto) visit(Cases... cases) const {
        return std::visit(Overloads<Cases...>{cases...}, content);
    }
    template <typename... Cases>
    decltype(auto) visit(Cases... cases) {
        return std::visit(Overloads<Cases...>{cases...}, content);
    }

    bool operator==(const Layer&) const = default;
};

} // namespace tilewright
