#pragma once

#include "core/model/map.h"

namespace tilewright::ldtk {

// The reader marks each thing with what it was in the project, and saving finds it again by that.
// All else that a project holds stays in its file.

inline Foreign marked(const QJsonObject& mark) {
    return {{"ldtk", mark}};
}

template <typename Thing>
QJsonValue markOf(const Thing& thing) {
    return thing.foreign.value(QLatin1String("ldtk"));
}

/// One of LDtk's layers may be several of ours, which a mark tells apart as its "part".
namespace part {
inline constexpr QLatin1String values("values");
inline constexpr QLatin1String rules("rules");
inline constexpr QLatin1String tiles("tiles");
inline constexpr QLatin1String entities("entities");
inline constexpr QLatin1String background("background");
} // namespace part

/// Begins the names of the fields that hold what an object has and an entity lacks.
inline constexpr QLatin1String objectFieldPrefix("object_");

/// The properties that a tile's enum tags and custom data become.
inline constexpr QLatin1String tagsProperty("tags");
inline constexpr QLatin1String dataProperty("data");

/// A pattern may ask for a value or group that the layer no longer has. That becomes a group
/// without members, whose name is this and the number.
inline constexpr QChar lostValuePrefix = u'#';

} // namespace tilewright::ldtk
