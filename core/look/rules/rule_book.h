#pragma once

#include "core/model/tileset.h"

#include <span>
#include <unordered_map>
#include <vector>

namespace tilewright {

/// One of a rule's mirror images: bit 0 is left to right, and bit 1 top to bottom.
using Mirror = int;

constexpr CellPos mirrored(CellPos pos, Mirror mirror) {
    return {(mirror & 1) != 0 ? -pos.x : pos.x, (mirror & 2) != 0 ? -pos.y : pos.y};
}

struct ReadyProbe {
    CellPos at;
    /// Equal `Wanted`s of a set share a number. "Any filled cell" is 0.
    int wanted = 0;
    bool negated = false;
    bool passesOutside = false;
};

struct ReadyRule {
    const Rule* rule = nullptr;
    const RuleGroup* group = nullptr;
    /// In the order of the rule's own.
    std::vector<ReadyProbe> probes;
    /// Those that differ, in the order in which they are tried.
    std::vector<Mirror> mirrors;
    /// The running sum of the choices' weights, as whole numbers. Empty if none has any.
    std::vector<int> weightEnds;
    /// How far its probes lie from its cell.
    int radius = 0;
    /// See `RuleDialect::Ldtk15`.
    bool needsWantedNearby = false;
};

/// A rule set prepared for the engine.
struct ReadySet {
    /// The numbers of what a filled cell counts as, besides 0.
    std::span<const int> wantedIn(Cell cell) const;
    bool holds(Cell cell, int wanted) const;

    const RuleSet* set = nullptr;
    std::vector<ReadyRule> rules;
    std::unordered_map<std::uint32_t, std::vector<int>> wantedByKind;
    int wantedCount = 1;
    /// The most of any rule: of `radius`, of its stamps in cells, and of its offsets in pixels.
    int radius = 0;
    int stampReach = 0;
    int pixelReach = 0;
    bool needsWantedNearby = false;
};

/// The rule sets of a tileset, prepared once for all its maps and layers. Any thread may read it.
class RuleBook {
public:
    explicit RuleBook(const Tileset& tileset);

    /// Null for an unknown id. On a map without edges, every rule sees empty cells outside.
    const ReadySet* find(RuleSetId id, bool withoutEdges = false) const;

private:
    QList<RuleSet> m_sources;
    std::vector<ReadySet> m_sets;
    std::vector<ReadySet> m_setsWithoutEdges;
};

} // namespace tilewright
