#include "core/formats/ldtk/writing/neighbours.h"

#include "core/formats/worlds/sides.h"

#include <array>

namespace tilewright::ldtk {

QJsonArray neighboursJson(const LevelEntry& level, const QList<LevelEntry>& levels,
                          const QVersionNumber& version) {
    static constexpr std::array names{"n", "e", "s", "w", "ne", "se", "sw", "nw", "o", ">", "<"};
    const auto footprintOf = [](const LevelEntry& entry) {
        return Footprint{entry.place, entry.json["worldDepth"].toInt()};
    };
    const Footprint own = footprintOf(level);
    QJsonArray overlapping;
    QJsonArray touching;
    for (const LevelEntry& other : levels) {
        if (other.world != level.world || other.index == level.index ||
            !other.place.intersects(level.place.adjusted(-1, -1, 1, 1)))
            continue;
        const std::optional<Side> side = sideOf(footprintOf(other), own);
        if (!side)
            continue;
        const bool overlaps = *side >= Side::Overlapping;
        if (*side > Side::West &&
            version < (overlaps ? QVersionNumber(1, 4) : QVersionNumber(1, 5, 3)))
            continue;
        QJsonObject json{{"levelIid", other.iid}, {"dir", names[static_cast<std::size_t>(*side)]}};
        if (version < QVersionNumber(1, 2))
            json["levelUid"] = other.json["uid"];
        (overlaps ? overlapping : touching).append(json);
    }
    for (const QJsonValue json : std::as_const(touching))
        overlapping.append(json);
    return overlapping;
}

} // namespace tilewright::ldtk
