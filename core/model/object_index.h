#pragma once

#include "core/model/layer.h"

#include <functional>
#include <map>

namespace tilewright {

/// Finds the objects in part of a layer without looking at the others. It notices by itself that a
/// layer has changed. For one thread.
class ObjectIndex {
public:
    using Extent = std::function<QRectF(const MapObject&)>;

    explicit ObjectIndex(Extent extent = &MapObject::bounds) : m_extent(std::move(extent)) {}

    /// Those whose extent touches `area`, in the layer's pixels and order. They last as long as
    /// `layer` does.
    std::vector<const MapObject*> objectsIn(const Layer& layer, const QRectF& area);

private:
    /// Unlike a `QRectF`, it can be a point or a line.
    struct Box {
        double left = 0;
        double top = 0;
        double right = 0;
        double bottom = 0;

        bool operator==(const Box&) const = default;
    };

    /// Each node halves its part of `order`, and has the nodes 2n and 2n + 1 beneath it.
    struct Tree {
        /// Sharing the list makes any edit of it move to another address.
        QList<MapObject> objects;
        std::vector<Box> boxes;
        /// Objects that were added since it was made are in no node.
        std::vector<std::size_t> order;
        std::vector<Box> nodes;
        /// How many boxes have changed since `order` was made.
        std::size_t moves = 0;

        void follow(const QList<MapObject>& present, const Extent& extent);
        Box fit(std::size_t node, std::span<std::size_t> part, bool reorders);
        void search(std::size_t node, std::span<const std::size_t> part, const Box& area,
                    std::vector<std::size_t>& found) const;
    };

    Extent m_extent;
    std::map<LayerId, Tree> m_trees;
};

} // namespace tilewright
