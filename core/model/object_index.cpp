#include "core/model/object_index.h"

#include <numeric>

namespace tilewright {
namespace {

constexpr std::size_t objectsPerLeaf = 16;

bool boxesTouch(const auto& a, const auto& b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

template <typename Box>
Box boxRound(const Box& a, const Box& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

} // namespace

void ObjectIndex::Tree::follow(const QList<MapObject>& present, const Extent& extent) {
    objects = present;
    boxes.resize(present.size());
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const QRectF rect = extent(present[static_cast<qsizetype>(index)]).normalized();
        const Box box = std::isfinite(rect.right() + rect.bottom())
                            ? Box{rect.left(), rect.top(), rect.right(), rect.bottom()}
                            : Box();
        moves += std::exchange(boxes[index], box) != box ? 1 : 0;
    }
    // Dragging or placing a few objects only stretches their nodes.
    constexpr std::size_t mostMoves = 256;
    const bool reorders = moves > mostMoves || boxes.size() < order.size();
    if (reorders) {
        moves = 0;
        order.resize(boxes.size());
        std::iota(order.begin(), order.end(), std::size_t{0});
        nodes.resize(4 * order.size() / objectsPerLeaf + 2);
    }
    if (!order.empty())
        fit(1, order, reorders);
}

ObjectIndex::Box ObjectIndex::Tree::fit(std::size_t node, std::span<std::size_t> part,
                                        bool reorders) {
    const bool isLeaf = part.size() <= objectsPerLeaf;
    Box all = boxes[part.front()];
    if (isLeaf || reorders) {
        for (const std::size_t index : part)
            all = boxRound(all, boxes[index]);
    }
    if (!isLeaf) {
        const std::size_t half = part.size() / 2;
        const bool isWide = all.right - all.left > all.bottom - all.top;
        if (reorders)
            std::ranges::nth_element(part, part.subspan(half).begin(), {}, [&](std::size_t index) {
                return isWide ? boxes[index].left : boxes[index].top;
            });
        all = boxRound(fit(2 * node, part.first(half), reorders),
                       fit(2 * node + 1, part.subspan(half), reorders));
    }
    nodes[node] = all;
    return all;
}

void ObjectIndex::Tree::search(std::size_t node, std::span<const std::size_t> part, const Box& area,
                               std::vector<std::size_t>& found) const {
    if (part.empty() || !boxesTouch(nodes[node], area))
        return;
    if (part.size() <= objectsPerLeaf) {
        std::ranges::copy_if(part, std::back_inserter(found),
                             [&](std::size_t index) { return boxesTouch(boxes[index], area); });
        return;
    }
    search(2 * node, part.first(part.size() / 2), area, found);
    search(2 * node + 1, part.subspan(part.size() / 2), area, found);
}

std::vector<const MapObject*> ObjectIndex::objectsIn(const Layer& layer, const QRectF& area) {
    const auto* content = layer.as<ObjectLayer>();
    if (!content)
        return {};
    Tree& tree = m_trees[layer.id];
    if (tree.objects.constData() != content->objects.constData() ||
        tree.objects.size() != content->objects.size())
        tree.follow(content->objects, m_extent);

    const Box wanted{area.left(), area.top(), area.right(), area.bottom()};
    std::vector<std::size_t> found;
    tree.search(1, tree.order, wanted, found);
    std::ranges::sort(found);
    for (std::size_t index = tree.order.size(); index < tree.boxes.size(); ++index) {
        if (boxesTouch(tree.boxes[index], wanted))
            found.push_back(index);
    }
    std::vector<const MapObject*> objects;
    objects.reserve(found.size());
    for (const std::size_t index : found)
        objects.push_back(content->objects.constData() + index);
    return objects;
}

} // namespace tilewright
