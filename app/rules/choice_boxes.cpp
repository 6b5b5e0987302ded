#include "app/rules/choice_boxes.h"

#include "app/rules/rule_pictures.h"
#include "app/state/tile_icons.h"
#include "app/widgets/icons.h"
#include "core/learn/rule_words.h"

namespace tilewright {

bool holdsCells(const Layer& layer) {
    return layer.as<GridLayer>() != nullptr;
}

QList<Wanted> commonIn(const Map& map, LayerId layer) {
    constexpr int samplesASide = 64;
    constexpr qsizetype mostKinds = 16;
    std::map<std::uint32_t, int> counts;
    const CellGrid* cells = map.grid(layer);
    for (int y = 0; cells && y < map.size.height; y += map.size.height / samplesASide + 1) {
        for (int x = 0; x < map.size.width; x += map.size.width / samplesASide + 1) {
            if (const Cell cell = cells->at({x, y}); cell.isTerrain() || cell.isTile())
                ++counts[(cell.isTile() ? cell.withFlips({}) : cell.kind()).bits()];
        }
    }
    QList<std::pair<std::uint32_t, int>> kinds(counts.begin(), counts.end());
    std::ranges::sort(kinds, {}, [](auto kind) { return std::pair(-kind.second, kind.first); });
    QList<Wanted> common;
    for (const auto& kind : kinds.mid(0, mostKinds)) {
        const Cell cell = Cell::fromBits(kind.first);
        common.append(cell.isTerrain() ? Wanted{cell.terrain(), {}, {}} : Wanted{{}, {}, cell});
    }
    return common;
}

WantedBox::WantedBox(QString other) : m_other(std::move(other)) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaxVisibleItems(20);
}

void WantedBox::offer(const MapSession& session, LayerId watched, const QList<Wanted>& extra) {
    const Map& map = session.map();
    QList<Probe> probes;
    const auto add = [&](const Wanted& wanted) {
        if (!probes.contains(Probe{{}, wanted}))
            probes.append({{}, wanted});
    };
    for (const Terrain& terrain : map.tileset.terrains) {
        if (!map.conventions->isVacant(terrain))
            add({terrain.id, {}, {}});
    }
    for (const Terrain& terrain : map.tileset.terrains) {
        if (!terrain.group.isEmpty())
            add({{}, terrain.group, {}});
    }
    add({});
    probes.append({{}, {}, true});
    const QList<Wanted> common = commonIn(map, watched);
    std::ranges::for_each(common + extra, add);
    if (probes == m_probes && map.tileset.terrains == m_terrains)
        return;
    const QSignalBlocker quiet(this);
    const std::optional<Probe> chosen =
        count() == 0 && m_other.isEmpty() ? Probe{{}, common.value(0)} : probe();
    m_probes = probes;
    m_terrains = map.tileset.terrains;
    clear();
    if (!m_other.isEmpty())
        addItem(m_other, -1);
    const RulePictures pictures{map.tileset, *session.atlas()};
    for (int index = 0; index < probes.size(); ++index) {
        const Probe& entry = probes[index];
        const QString text = wantedText(map.tileset, entry.wanted, entry.negated);
        addItem(entry.wanted == Wanted() ? themedIcon(entry.negated ? "shape-round" : "filled")
                                         : pictureIcon(pictures.of(entry.wanted)),
                text.left(1).toUpper() + text.mid(1), index);
    }
    if (chosen)
        choose(*chosen);
}

std::optional<Probe> WantedBox::probe() const {
    const int index = currentIndex() < 0 ? -1 : currentData().toInt();
    return index < 0 ? std::nullopt : std::optional(m_probes[index]);
}

void WantedBox::choose(const Probe& probe) {
    setCurrentIndex(std::max(0, findData(static_cast<int>(m_probes.indexOf(probe)))));
}

void LayerBox::offer(const Map& map, LayerId chosen, const Filter& fits, const QString& none) {
    const QSignalBlocker quiet(this);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    clear();
    for (const Layer& layer : map.layers) {
        if (fits(layer))
            insertItem(0, layer.name, static_cast<int>(layer.id));
    }
    if (!none.isEmpty())
        insertItem(0, none, 0);
    setCurrentIndex(std::max(0, findData(static_cast<int>(chosen))));
}

} // namespace tilewright
