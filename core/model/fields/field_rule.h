#pragma once

#include "core/model/enum_names.h"

#include <limits>

namespace tilewright {

struct FieldRule {
    /// For a number, and for each number of a point, size or list.
    double least = -1e9;
    double most = 1e9;
    /// Written even when it has its default value, and required when read.
    bool required = false;
    bool isPath = false;
    bool oneItemALine = false;
    /// The first version of the file format that has this member.
    int since = 1;
};

namespace rules {
inline constexpr FieldRule positiveId{0, std::numeric_limits<std::int32_t>::max(), true};
inline constexpr FieldRule terrainId{0, limits::terrains - 1};
inline constexpr FieldRule tilePos{0, limits::imageSide};
inline constexpr FieldRule pixels{0, limits::imageSide};
inline constexpr FieldRule offset{-(1 << 24), 1 << 24};
inline constexpr FieldRule weight{0, 1e9};
inline constexpr FieldRule anyNumber{std::numeric_limits<double>::lowest(),
                                     std::numeric_limits<double>::max()};
inline constexpr FieldRule seed{std::numeric_limits<std::int32_t>::min(), positiveId.most};
inline constexpr FieldRule ruleOffset{-limits::tileSide, limits::tileSide};
inline constexpr FieldRule path{.isPath = true};
inline constexpr FieldRule lines{.oneItemALine = true};

/// For a member that version 1 lacks. What lies inside such a member needs no mark of its own.
constexpr FieldRule version2(FieldRule rule = {}) {
    rule.since = 2;
    return rule;
}
constexpr FieldRule version3(FieldRule rule = {}) {
    rule.since = 3;
    return rule;
}
} // namespace rules

template <typename T>
struct Fields;

} // namespace tilewright
