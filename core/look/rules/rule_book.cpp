#include "core/look/rules/rule_book.h"

#include <cmath>
#include <map>

namespace tilewright {
namespace {

/// Rules see neither a terrain's shape nor a tile's flips.
std::uint32_t kindSeenByRules(Cell cell) {
    return (cell.isTile() ? cell.withFlips({}) : cell.kind()).bits();
}

bool isSymmetric(const std::vector<ReadyProbe>& probes, Mirror mirror) {
    return std::ranges::all_of(probes, [&](const ReadyProbe& probe) {
        return std::ranges::any_of(probes, [&](const ReadyProbe& other) {
            return other.at == mirrored(probe.at, mirror) && other.wanted == probe.wanted &&
                   other.negated == probe.negated;
        });
    });
}

/// Small whole weights stay as they are, and so act as that many equal choices do in LDtk.
std::vector<int> weightEndsOf(const QList<RuleChoice>& choices) {
    constexpr double finest = 1 << 20;
    double sum = 0;
    bool areWhole = true;
    for (const RuleChoice& choice : choices) {
        sum += choice.weight;
        areWhole = areWhole && choice.weight == std::floor(choice.weight);
    }
    std::vector<int> ends;
    double end = 0;
    for (qsizetype index = 0; sum > 0 && index < choices.size(); ++index) {
        end += choices[index].weight;
        ends.push_back(static_cast<int>(areWhole && sum <= finest ? end : end / sum * finest));
    }
    return ends;
}

class SetPreparer {
public:
    SetPreparer(const Tileset& tileset, const RuleSet& set) : m_tileset(tileset) {
        m_ready.set = &set;
        for (const RuleGroup& group : set.groups) {
            for (const Rule& rule : group.rules)
                add(group, rule);
        }
    }

    ReadySet take() { return std::move(m_ready); }

private:
    void countAs(Cell cell, int wanted) {
        m_ready.wantedByKind[kindSeenByRules(cell)].push_back(wanted);
    }

    /// A transition set's colour is in those of its tiles that have no other label.
    void countAs(const Terrain& terrain, int wanted) {
        const int index = terrain.isSetColor ? m_tileset.setWithColor(terrain.id) : -1;
        if (index < 0)
            return countAs(Cell::ofTerrain(terrain.id), wanted);
        const TransitionSet& set = m_tileset.sets[index];
        const Label color = set.labelOf(terrain.id);
        for (const LabelledTile& tile : set.tiles) {
            const auto own = std::ranges::count(tile.labels, color);
            if (tile.center == color ||
                (tile.center == 0 && own > 0 && own + std::ranges::count(tile.labels, 0) == 8))
                countAs(tile.tile, wanted);
        }
    }

    int numberOf(const Wanted& wanted) {
        if (wanted == Wanted())
            return 0;
        const auto [entry, isNew] = m_numbers.try_emplace(
            {wanted.terrain, wanted.group, wanted.tile.bits()}, m_ready.wantedCount);
        if (!isNew)
            return entry->second;
        for (const Terrain& terrain : m_tileset.terrains) {
            if (terrain.id == wanted.terrain ||
                (!wanted.group.isEmpty() && terrain.group == wanted.group))
                countAs(terrain, entry->second);
        }
        if (wanted.tile.isTile())
            countAs(wanted.tile, entry->second);
        return m_ready.wantedCount++;
    }

    void add(const RuleGroup& group, const Rule& rule) {
        ReadyRule ready{.rule = &rule, .group = &group, .weightEnds = weightEndsOf(rule.choices)};
        const Cell outside = outsideOf(rule);
        for (const Probe& probe : rule.probes) {
            const int wanted = numberOf(probe.wanted);
            const bool passes =
                rule.looksOutside && m_ready.holds(outside, wanted) != probe.negated;
            ready.probes.push_back({probe.at, wanted, probe.negated, passes});
            ready.radius = std::max({ready.radius, std::abs(probe.at.x), std::abs(probe.at.y)});
            ready.needsWantedNearby |= m_ready.set->dialect == RuleDialect::Ldtk15 && passes &&
                                       !probe.negated && wanted != 0;
        }
        const Mirror allowed = (rule.mirrorX && !isSymmetric(ready.probes, 1) ? 1 : 0) |
                               (rule.mirrorY && !isSymmetric(ready.probes, 2) ? 2 : 0);
        for (Mirror mirror = 0; mirror <= allowed; ++mirror) {
            if ((mirror & ~allowed) == 0)
                ready.mirrors.push_back(mirror);
        }
        if (rule.enabled)
            noteReachOf(ready);
        m_ready.rules.push_back(std::move(ready));
    }

    Cell outsideOf(const Rule& rule) const {
        if (!rule.outside)
            return {};
        const int index = m_tileset.setWithColor(*rule.outside);
        return index < 0
                   ? Cell::ofTerrain(*rule.outside)
                   : m_tileset.sets[index].pictureOf(m_tileset.sets[index].labelOf(*rule.outside));
    }

    void noteReachOf(const ReadyRule& ready) {
        const Rule& rule = *ready.rule;
        m_ready.radius = std::max(m_ready.radius, ready.radius);
        m_ready.needsWantedNearby |= ready.needsWantedNearby;
        for (const QPoint moved :
             {rule.offset, rule.offset + rule.leastJitter, rule.offset + rule.mostJitter})
            m_ready.pixelReach =
                std::max({m_ready.pixelReach, std::abs(moved.x()), std::abs(moved.y())});
        for (const RuleChoice& choice : rule.choices) {
            for (const QList<Cell>& row : choice.rows)
                m_ready.stampReach =
                    std::max(m_ready.stampReach,
                             static_cast<int>(std::max(row.size(), choice.rows.size())) - 1);
        }
    }

    const Tileset& m_tileset;
    ReadySet m_ready;
    std::map<std::tuple<std::optional<TerrainId>, QString, std::uint32_t>, int> m_numbers;
};

} // namespace

std::span<const int> ReadySet::wantedIn(Cell cell) const {
    const auto found = wantedByKind.find(kindSeenByRules(cell));
    return found == wantedByKind.end() ? std::span<const int>() : found->second;
}

bool ReadySet::holds(Cell cell, int wanted) const {
    return !cell.isEmpty() && (wanted == 0 || std::ranges::count(wantedIn(cell), wanted) > 0);
}

RuleBook::RuleBook(const Tileset& tileset) : m_sources(tileset.ruleSets) {
    for (const RuleSet& set : std::as_const(m_sources))
        m_sets.push_back(SetPreparer(tileset, set).take());
    m_setsWithoutEdges = m_sets;
    for (ReadySet& set : m_setsWithoutEdges) {
        set.needsWantedNearby = false;
        for (ReadyRule& rule : set.rules) {
            rule.needsWantedNearby = false;
            for (ReadyProbe& probe : rule.probes)
                probe.passesOutside = probe.negated;
        }
    }
}

const ReadySet* RuleBook::find(RuleSetId id, bool withoutEdges) const {
    const std::vector<ReadySet>& sets = withoutEdges ? m_setsWithoutEdges : m_sets;
    const auto found =
        std::ranges::find_if(sets, [id](const ReadySet& ready) { return ready.set->id == id; });
    return found == sets.end() ? nullptr : &*found;
}

} // namespace tilewright
