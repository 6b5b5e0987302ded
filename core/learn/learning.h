#pragma once

#include "core/base/task.h"
#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

/// A patch that a person has decorated by hand.
struct Example {
    static constexpr int mostCells = 128 * 128;

    CellSet patch;
    /// The layer with the decoration. Of a rule layer, the top tile in each cell counts.
    LayerId decorated = noLayer;
    /// The layer that the decoration goes by.
    LayerId watched = noLayer;

    /// With the layers that are most likely meant, or `noLayer`.
    static Example guess(const Map& map, const CellSet& patch, LayerId current);
};

struct LearnedRules {
    /// They have no ids yet.
    QList<Rule> rules;
    /// How many tiles and stamps the example has, and how many of them come back exactly where they
    /// are. The rest are left to chance.
    int thingCount = 0;
    int exactCount = 0;
};

/// Finds a few general rules that decorate as the example does.
[[nodiscard]] Result<LearnedRules> learnRules(const Map& map, const Example& example, Task& task);

struct Adoption {
    /// A rule layer that watches the same layer, or `noLayer` for a new one.
    LayerId into = noLayer;
    /// Where the rules give something else in the patch, the person's own tiles override them.
    bool keepsPatch = true;
    /// Decides the new rules' chances.
    std::uint32_t seed = 1;
};

/// Adds the rules as a group, and takes the example's tiles off their layer, as the rules now draw
/// them. Gives the rule layer.
[[nodiscard]] Result<LayerId> adoptRules(Map& map, const Example& example, QList<Rule> rules,
                                         const Adoption& adoption);

} // namespace tilewright
