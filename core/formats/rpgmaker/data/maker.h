#pragma once

#include <QStringList>

#include <array>

namespace tilewright::rpgmaker {

enum class Maker { Xp, VxAce, Mv, Mz };
inline constexpr std::array allMakers{Maker::Xp, Maker::VxAce, Maker::Mv, Maker::Mz};

/// What sets one RPG Maker's projects apart.
struct MakerFacts {
    /// The id of its map format.
    QString key;
    QString name;
    QString extension;
    QString projectExtension;
    QString dataFolder;
    QString tilesetFolder;
    QString autotileFolder;
    int tileSide = 0;
    int tilePlanes = 0;
    /// With shadows and regions.
    int planes = 0;
    /// The largest width and height that its editor offers.
    int mapSide = 0;
};

const MakerFacts& factsOf(Maker maker);

constexpr bool usesJson(Maker maker) {
    return maker == Maker::Mv || maker == Maker::Mz;
}

constexpr bool shareMapFiles(Maker a, Maker b) {
    return a == b || (usesJson(a) && usesJson(b));
}

} // namespace tilewright::rpgmaker
