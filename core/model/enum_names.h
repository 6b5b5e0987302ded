#pragma once

#include "core/model/map.h"

#include <QStringList>

#include <string_view>

namespace tilewright {

/// The words that files and the command line use for an enumeration, in its order.
template <typename Enum>
inline constexpr std::array<std::string_view, 0> enumNames{};

template <>
inline constexpr auto enumNames<Family> =
    std::to_array<std::string_view>({"blob", "edge", "corner", "wall", "waterfall"});
template <>
inline constexpr auto enumNames<SetKind> =
    std::to_array<std::string_view>({"corner", "edge", "mixed"});
template <>
inline constexpr auto enumNames<Outside> = std::to_array<std::string_view>(
    {"joined", "open", "wrap", "wrap-horizontally", "wrap-vertically"});
template <>
inline constexpr auto enumNames<WallRule> =
    std::to_array<std::string_view>({"neighbours", "vx-ace", "mv", "mv-early"});
template <>
inline constexpr auto enumNames<RenderOrder> =
    std::to_array<std::string_view>({"right-down", "right-up", "left-down", "left-up"});
template <>
inline constexpr auto enumNames<GridKind> =
    std::to_array<std::string_view>({"square", "isometric", "staggered", "hexagonal", "oblique"});
template <>
inline constexpr auto enumNames<StaggerAxis> = std::to_array<std::string_view>({"y", "x"});
template <>
inline constexpr auto enumNames<StaggerIndex> = std::to_array<std::string_view>({"odd", "even"});
template <>
inline constexpr auto enumNames<Meeting> =
    std::to_array<std::string_view>({"apart", "ground", "raised"});
template <>
inline constexpr auto enumNames<WallRole> =
    std::to_array<std::string_view>({"none", "roof", "wall", "top", "side"});
template <>
inline constexpr auto enumNames<GridRole> =
    std::to_array<std::string_view>({"tiles", "shadows", "regions"});
template <>
inline constexpr auto enumNames<Encoding> =
    std::to_array<std::string_view>({"csv", "base64", "zlib", "gzip", "zstd"});
template <>
inline constexpr auto enumNames<ValueKind> =
    std::to_array<std::string_view>({"string", "int", "float", "bool", "color", "file", "object",
                                     "class", "list", "point", "tile", "null"});
template <>
inline constexpr auto enumNames<ObjectShape> = std::to_array<std::string_view>(
    {"point", "rectangle", "ellipse", "polygon", "polyline", "tile", "text", "capsule"});
template <>
inline constexpr auto enumNames<TextAlignment> =
    std::to_array<std::string_view>({"start", "center", "end", "justify"});
template <>
inline constexpr auto enumNames<BlendMode> = std::to_array<std::string_view>(
    {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge",
     "color-burn", "hard-light", "soft-light", "difference", "exclusion"});
template <>
inline constexpr auto enumNames<Stagger> =
    std::to_array<std::string_view>({"none", "rows", "columns"});
template <>
inline constexpr auto enumNames<RuleDialect> =
    std::to_array<std::string_view>({"own", "ldtk-1.0", "ldtk-1.3", "ldtk-1.5"});

template <typename Enum>
QString nameOf(Enum value) {
    const std::string_view name = enumNames<Enum>[static_cast<std::size_t>(value)];
    return QString::fromLatin1(name);
}

template <typename Enum>
QStringList namesOf() {
    QStringList names;
    for (const std::string_view name : enumNames<Enum>)
        names.append(QString::fromLatin1(name));
    return names;
}

template <typename Enum>
std::optional<Enum> enumNamed(const QString& name) {
    const qsizetype index = namesOf<Enum>().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace tilewright
