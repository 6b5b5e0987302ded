#pragma once

#include "core/model/map.h"

namespace tilewright {

/// Ready-made groups of rules, to be used as they are or changed.
enum class RuleStart { Scatter, AlongEdge, Shadow, Depth };

QString nameOfStart(RuleStart start);
/// The others bring a small sheet of shades.
constexpr bool needsTiles(RuleStart start) {
    return start == RuleStart::Scatter || start == RuleStart::AlongEdge;
}

struct StartSettings {
    RuleStart start = RuleStart::Scatter;
    /// What is strewn or edged, casts the shadow, or grows darker inwards.
    Wanted subject{};
    /// For an edge: what lies across it. Unset for anything else.
    std::optional<Wanted> beside{};
    QList<RuleChoice> choices{};
    /// The chance, or how dark the shade is.
    double strength = 0.2;
    /// Decides the rules' chances.
    std::uint32_t seed = 1;
};

/// Adds the group to the set: tiles first, and shades last so that they keep nothing from its
/// place.
[[nodiscard]] Result<RuleGroupId> addStart(Map& map, RuleSetId set, const StartSettings& settings);

/// Gives ids, and with them chances, that are the same in a preview and in its result.
void seedRules(QList<Rule>& rules, std::uint32_t seed);

/// Where a stamp of this size stands on its cell: the middle of its foot.
QPointF footOf(const RuleChoice& choice);

} // namespace tilewright
