#pragma once

#include "core/model/rule_layers.h"

#include <functional>

namespace tilewright {

/// Gives every terrain and plain tile that the rules name as `change(Cell)`, which is empty for one
/// that is gone. A rule that needs what is gone is switched off and loses that probe, one that only
/// avoids it loses the probe, and a choice with no tile left goes.
void changeRuleCells(RuleSet& set, const std::function<Cell(Cell)>& change);

/// Calls `visit` with every terrain and plain tile that the rules name.
void forEachRuleCell(const RuleSet& set, const std::function<void(Cell)>& visit);

/// Rules follow a terrain group of `before` whose members have all moved to one new name.
void followRenamedGroups(Tileset& tileset, const QList<Terrain>& before);

/// Each rule layer among the copies, which are by their originals, watches the copy of what its
/// original watches, if there is one.
void watchCopies(Map& map, const QMap<LayerId, LayerId>& copies);

/// Rule layers that watched `from`, or had it as their mask, take `to`, which may be `noLayer`.
void redirectRuleLayers(Map& map, LayerId from, LayerId to);

} // namespace tilewright
