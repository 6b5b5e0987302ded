#pragma once

#include "core/base/task.h"
#include "core/formats/exporting/export_atlas.h"

#include <bitset>

namespace tilewright::ldtk {

/// What rule layers ask of the IntGrid layer that they watch.
struct WatchedValues {
    std::bitset<limits::terrains> terrains;
    /// The first has uid 1.
    QStringList groups;

    /// As a pattern has it, or 0.
    int valueOf(const Wanted& wanted) const;
};

/// A rule layer whose rules give the same tiles in LDtk.
struct AutoLayer {
    LayerId layer = noLayer;
    /// With that layer as LDtk will run it.
    Map asInLdtk;
    /// Of the sheet that the rules place from, which is a tileset of its own, since LDtk takes the
    /// shape of a stamp from its tileset.
    ExportAtlas atlas;
    /// In the plan's map.
    LayerId watched = noLayer;
    /// The groups that any level has otherwise than the set.
    QList<RuleGroupId> switchedSomewhere{};

    const RuleSource& source() const;
    const RuleSet& set() const { return *asInLdtk.tileset.ruleSet(source().set); }
};

struct RulePlan {
    /// Without rules. In place of an auto layer lies a tile wherever its rules must give none, and
    /// other rule layers are plain tiles.
    Map map;
    std::map<LayerId, AutoLayer> autoLayers{};
    std::map<LayerId, WatchedValues> watched{};
};

/// Warns of each rule layer that does not fit, saying why. `map` must outlive the result.
[[nodiscard]] Result<RulePlan> planRules(const Map& map, Task& task);

inline int valueOfTerrain(TerrainId id) {
    return static_cast<int>(id) + 1;
}

} // namespace tilewright::ldtk
