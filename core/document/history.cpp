#include "core/document/history.h"

namespace tilewright {
namespace {

template <typename Item>
std::size_t unsharedBytes(const QList<Item>& own, const QList<Item>& other) {
    return own.constData() == other.constData() ? 0 : own.size() * sizeof(Item);
}

std::size_t bytesBeyond(const Snapshot& own, const Snapshot& other) {
    std::size_t bytes = sizeof(Snapshot) + unsharedBytes(own.map.layers, other.map.layers) +
                        unsharedBytes(own.map.tileset.terrains, other.map.tileset.terrains) +
                        unsharedBytes(own.map.tileset.sheets, other.map.tileset.sheets);
    for (int index = 0; index < own.map.tileset.sets.size(); ++index)
        bytes += unsharedBytes(own.map.tileset.sets[index].tiles,
                               other.map.tileset.sets.value(index).tiles);
    if (own.selection && own.selection != other.selection)
        bytes += own.selection->chunks().size() * sizeof(CellSet::Bits);
    for (const Layer& layer : own.map.layers) {
        const Layer* twin = other.map.layer(layer.id);
        if (const auto* grid = layer.as<GridLayer>())
            bytes += grid->cells.bytesBeyond(
                twin && twin->as<GridLayer>() ? twin->as<GridLayer>()->cells : CellGrid());
        if (const auto* objects = layer.as<ObjectLayer>())
            bytes += unsharedBytes(objects->objects, twin && twin->as<ObjectLayer>()
                                                         ? twin->as<ObjectLayer>()->objects
                                                         : QList<MapObject>());
    }
    return bytes;
}

} // namespace

History::History(Snapshot first, std::size_t byteLimit) : m_byteLimit(byteLimit) {
    m_steps.push_back({{}, std::move(first), 0});
}

void History::dropLast() {
    m_bytes -= m_steps.back().bytes;
    m_steps.pop_back();
}

void History::push(const QString& label, Snapshot state, const QString& mergeKey) {
    while (count() > m_position + 1)
        dropLast();
    if (!mergeKey.isEmpty() && mergeKey == m_mergeKey)
        dropLast();
    m_mergeKey = mergeKey;

    const Snapshot& previous = m_steps.back().state;
    const std::size_t bytes = std::max(bytesBeyond(state, previous), bytesBeyond(previous, state));
    m_steps.push_back({label, std::move(state), bytes});
    m_bytes += bytes;
    while (m_bytes > m_byteLimit && count() > 2) {
        m_steps.pop_front();
        m_bytes -= std::exchange(m_steps.front().bytes, 0);
    }
    m_position = count() - 1;
}

void History::moveTo(int index) {
    m_position = std::clamp(index, 0, count() - 1);
    m_mergeKey.clear();
}

} // namespace tilewright
