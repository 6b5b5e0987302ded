#include "core/edit/rules/rule_references.h"

#include "core/edit/rules/rule_layer_edits.h"

namespace tilewright {
namespace {

using CellChange = std::function<Cell(Cell)>;

/// False if it is gone.
bool changeTerrainId(std::optional<TerrainId>& terrain, const CellChange& change) {
    if (!terrain)
        return true;
    const Cell changed = change(Cell::ofTerrain(*terrain));
    terrain = changed.isTerrain() ? std::optional(changed.terrain()) : std::nullopt;
    return terrain.has_value();
}

bool changeTile(Cell& tile, const CellChange& change) {
    if (tile.isEmpty())
        return true;
    tile = change(tile);
    return !tile.isEmpty();
}

void changeCellsOfRule(Rule& rule, const CellChange& change) {
    changeTerrainId(rule.outside, change);
    for (Probe probe : std::exchange(rule.probes, {})) {
        if (changeTerrainId(probe.wanted.terrain, change) && changeTile(probe.wanted.tile, change))
            rule.probes.append(probe);
        else if (!probe.negated)
            rule.enabled = false;
    }
    for (RuleChoice choice : std::exchange(rule.choices, {})) {
        int kept = 0;
        int lost = 0;
        for (QList<Cell>& row : choice.rows) {
            for (Cell& tile : row) {
                if (!tile.isEmpty())
                    ++(changeTile(tile, change) ? kept : lost);
            }
        }
        if (kept > 0 || lost == 0)
            rule.choices.append(choice);
    }
}

} // namespace

void changeRuleCells(RuleSet& set, const std::function<Cell(Cell)>& change) {
    forEachRule(set, [&](Rule& rule) { changeCellsOfRule(rule, change); });
}

void forEachRuleCell(const RuleSet& set, const std::function<void(Cell)>& visit) {
    RuleSet copy = set;
    changeRuleCells(copy, [&](Cell cell) {
        visit(cell);
        return cell;
    });
}

void followRenamedGroups(Tileset& tileset, const QList<Terrain>& before) {
    QMap<QString, QStringList> successors;
    for (const Terrain& former : before) {
        if (const Terrain* now = tileset.terrain(former.id); now && !former.group.isEmpty())
            successors[former.group].append(now->group);
    }
    for (RuleSet& set : tileset.ruleSets) {
        forEachRule(set, [&](Rule& rule) {
            for (Probe& probe : rule.probes) {
                const QStringList names = successors.value(probe.wanted.group);
                if (!names.value(0).isEmpty() && names.count(names.first()) == names.size())
                    probe.wanted.group = names.first();
            }
        });
    }
}

void watchCopies(Map& map, const QMap<LayerId, LayerId>& copies) {
    for (const LayerId copy : copies) {
        if (auto* grid = map.editLayer(copy)->as<GridLayer>(); grid && grid->rules) {
            for (LayerId* seen : {&grid->rules->watched, &grid->rules->mask})
                *seen = copies.value(*seen, *seen);
        }
    }
}

void redirectRuleLayers(Map& map, LayerId from, LayerId to) {
    forEachRuleSource(map, [&](RuleSource& source) {
        for (LayerId* seen : {&source.watched, &source.mask})
            *seen = *seen == from ? to : *seen;
    });
}

} // namespace tilewright
