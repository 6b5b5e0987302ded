#pragma once

#include "core/base/cell_geometry.h"
#include "core/model/properties.h"

#include <QRect>

namespace tilewright {

/// Each is positive, random, and unique in its tileset.
enum class RuleId : std::int32_t {};
enum class RuleGroupId : std::int32_t {};
enum class RuleSetId : std::int32_t {};

/// A terrain, any terrain of a group, or a plain tile. With none of them it is any filled cell.
struct Wanted {
    std::optional<TerrainId> terrain;
    QString group;
    Cell tile;

    bool operator==(const Wanted&) const = default;
};

/// One place of a rule's pattern. A place without a probe may hold whatever it likes.
struct Probe {
    /// From the cell that the rule is tried on.
    CellPos at;
    Wanted wanted;
    bool negated = false;

    bool operator==(const Probe&) const = default;
};

/// One plain tile, or a stamp of them.
struct RuleChoice {
    /// As a `NamedStamp` has them.
    QList<QList<Cell>> rows;
    double weight = 1;
    /// Where it is chosen no later rule is tried, as under one of LDtk's opaque tiles.
    bool stops = false;

    bool operator==(const RuleChoice&) const = default;
};

/// Shifts every second row, or column, of the cells that a rule is tried on.
enum class Stagger { None, Rows, Columns };

/// Keeps a rule to smooth patches that cover about half of the map.
struct RuleNoise {
    std::int32_t seed = 0;
    double scale = 0.2;
    int octaves = 2;

    bool operator==(const RuleNoise&) const = default;
};

struct Rule {
    static constexpr int longestReach = 4;

    /// It also seeds the rule's chance and choice, which therefore survive reordering.
    RuleId id{};
    QString name;
    bool enabled = true;
    QList<Probe> probes;
    QList<RuleChoice> choices;
    /// The part of a stamp that lies on the cell, as a share of its size from the top left.
    QPointF pivot;
    /// It is also tried mirrored, and then places its tiles mirrored.
    bool mirrorX = false;
    bool mirrorY = false;
    double chance = 1;
    /// It is tried on every so many columns and rows, counted from `firstCell`.
    CellSize every{1, 1};
    CellPos firstCell;
    Stagger stagger = Stagger::None;
    std::optional<RuleNoise> noise;
    /// In pixels. A random amount from `leastJitter` to `mostJitter` is added.
    QPoint offset;
    QPoint leastJitter;
    QPoint mostJitter;
    double opacity = 1;
    /// Whether probes may look beyond the map. They see `outside` there, or else an empty cell.
    bool looksOutside = false;
    std::optional<TerrainId> outside;
    /// Later rules, whose tiles lie beneath, are not tried where this one matched.
    bool stops = true;
    Foreign foreign;

    bool operator==(const Rule&) const = default;
};

struct RuleGroup {
    RuleGroupId id{};
    QString name;
    /// For layers that do not switch it the other way.
    bool enabled = true;
    QList<Rule> rules;
    Foreign foreign;

    bool operator==(const RuleGroup&) const = default;
};

/// Rules from LDtk give the tiles that their version of it gave. Ours are as in 1.3.4 to 1.4.
enum class RuleDialect {
    Own,
    /// As `Ldtk13`, and of a rule's mirror images only the first that matches is placed.
    Ldtk10,
    /// Up to 1.3.3, a rule's mirror images all make the same random choices.
    Ldtk13,
    /// The outside alone does not satisfy a rule: what it wants must also lie in the map nearby.
    Ldtk15,
};

/// What a rule layer draws by. The first rule of the first group is tried first and lies on top.
struct RuleSet {
    RuleSetId id{};
    QString name;
    QList<RuleGroup> groups;
    Foreign foreign;
    RuleDialect dialect = RuleDialect::Own;

    bool operator==(const RuleSet&) const = default;
};

} // namespace tilewright
