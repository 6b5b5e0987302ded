#include "core/formats/ldtk/exporting/common_layers.h"

#include "core/formats/ldtk/writing/naming.h"
#include "core/model/typed_values.h"

#include <set>

namespace tilewright::ldtk {
namespace {

const AutoLayer* autoLayerIn(const RulePlan& plan, LayerId id) {
    const auto found = plan.autoLayers.find(id);
    return found == plan.autoLayers.end() ? nullptr : &found->second;
}

class LayerMerger {
public:
    explicit LayerMerger(Map model) : m_common{std::move(model)} {}

    void add(Level& level) {
        const Map& map = level.plan.map;
        std::map<LayerId, LayerId> commonIds;
        qsizetype next = 0;
        for (const Layer& layer : map.layers) {
            if (!layer.as<GridLayer>() && !layer.as<ObjectLayer>())
                continue;
            const qsizetype place = placeFor(level.plan, layer, next);
            Layer& common = m_common.map.layers[place];
            next = place + 1;
            level.layers[common.id] = layer.id;
            commonIds[layer.id] = common.id;
            if (auto* content = common.as<ObjectLayer>())
                content->objects += layer.as<ObjectLayer>()->objects;
            else
                forEachValueOn(layer,
                               [&](Cell cell) { m_cells[common.id].insert(cell.kind().bits()); });
        }
        for (const auto& [id, rules] : level.plan.autoLayers) {
            const auto [entry, isNew] = m_common.autoLayers.try_emplace(commonIds[id], rules);
            if (isNew)
                entry->second.watched = commonIds[rules.watched];
            entry->second.switchedSomewhere += rules.switchedSomewhere;
            const WatchedValues& needs = level.plan.watched.at(rules.watched);
            WatchedValues& all = m_common.watched[entry->second.watched];
            all.terrains |= needs.terrains;
            all.groups += needs.groups;
            all.groups.removeDuplicates();
        }
        m_common.map.properties += map.properties;
    }

    RulePlan finish() {
        const int width = m_common.map.size.width;
        for (const auto& [id, cells] : m_cells) {
            for (int index = 0; const std::uint32_t bits : cells) {
                m_common.map.editGrid(id)->set({index % width, index / width},
                                               Cell::fromBits(bits));
                m_common.map.size.height = std::max(m_common.map.size.height, index++ / width + 1);
            }
        }
        return m_common;
    }

private:
    /// Only from `first` on, so that each level's layers keep their order.
    qsizetype placeFor(const RulePlan& plan, const Layer& layer, qsizetype first) {
        const LayerStyle style = plan.map.styleOf(layer);
        const AutoLayer* rules = autoLayerIn(plan, layer.id);
        QList<Layer>& layers = m_common.map.layers;
        for (qsizetype place = first; place < layers.size(); ++place) {
            const Layer& other = layers.at(place);
            const AutoLayer* others = autoLayerIn(m_common, other.id);
            const bool hasSameRules = rules && others
                                          ? rules->set().groups == others->set().groups &&
                                                plan.map.layer(rules->watched)->name ==
                                                    m_common.map.layer(others->watched)->name
                                          : rules == others;
            if (other.name == layer.name && other.content.index() == layer.content.index() &&
                hasSameRules && styleJson(m_common.map.styleOf(other)) == styleJson(style))
                return place;
        }
        Layer fresh{.id = LayerId{static_cast<std::int32_t>(layers.size() + 1)},
                    .name = layer.name,
                    .opacity = style.opacity,
                    .offset = style.offset,
                    .parallax = style.parallax};
        if (layer.as<ObjectLayer>())
            fresh.content = ObjectLayer();
        layers.insert(first, fresh);
        return first;
    }

    RulePlan m_common;
    std::map<LayerId, std::set<std::uint32_t>> m_cells;
};

} // namespace

RulePlan commonLayersOf(QList<Level>& levels, const Tileset& tileset) {
    constexpr int modelWidth = 1024;
    const Map& first = levels.first().plan.map;
    Map model{.size = {modelWidth, 1},
              .tileSize = first.tileSize,
              .outside = first.outside,
              .className = first.className,
              .tileset = tileset,
              .conventions = first.conventions};
    const QString className = model.className;
    LayerMerger merger(std::move(model));
    for (Level& level : levels) {
        Map& map = level.plan.map;
        if (map.className != className)
            map.properties = effectiveValues(map.tileset, map.className, map.properties);
        merger.add(level);
    }
    return merger.finish();
}

} // namespace tilewright::ldtk
