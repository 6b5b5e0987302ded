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
    Probe subject{};
    /// For an edge: what lies across it. Unset for anything else.
    std::optional<Probe> beside{};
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

bool isStamp(const RuleChoice& choice);
/// The pivot that stands the first stamp on the middle of its foot. Nothing if there is no stamp.
std::optional<QPointF> footOf(const QList<RuleChoice>& choices);

/// A rule layer with an empty set of its own. It watches `current`, or what that watches, or for
/// a layer without cells the lowest one with them.
[[nodiscard]] Result<LayerId> addLayerForRules(Map& map, LayerId current);
/// The source of `layer`, which gets a set if it lacks one. Without a rule layer, that of a new
/// one.
[[nodiscard]] Result<RuleSource> ensureRuleLayer(Map& map, LayerId layer, LayerId current);

} // namespace tilewright
