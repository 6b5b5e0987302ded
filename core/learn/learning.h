#pragma once

#include "core/base/task.h"
#include "core/learn/example.h"

namespace tilewright {

struct LearnedRules {
    /// What was learned from: the example, less the things that its edge cuts through.
    Example example;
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
[[nodiscard]] Result<LayerId> adoptRules(Map& map, const LearnedRules& learned,
                                         const Adoption& adoption);

} // namespace tilewright
