#include "core/edit/tileset/stamp_library.h"

#include "core/base/tr.h"

namespace tilewright {
namespace {

bool isSmallEnoughToKeep(const CellBlock& stamp) {
    return std::max(stamp.size.width, stamp.size.height) <= NamedStamp::largestSide;
}

QString unusedStampName(const Tileset& tileset, int key) {
    for (int number = std::max(key, 1);; ++number) {
        QString name = Tr::tr("Stamp %1").arg(number);
        if (std::ranges::find(tileset.stamps, name, &NamedStamp::name) == tileset.stamps.end())
            return name;
    }
}

} // namespace

QList<int> placesOfStamps(const Tileset& tileset, const QList<CellBlock>& stamps) {
    QList<int> places;
    for (const CellBlock& stamp : stamps) {
        if (tileset.stamps.isEmpty() || !isSmallEnoughToKeep(stamp))
            continue;
        const auto found =
            std::ranges::find(tileset.stamps, stamp.named({}).rows, &NamedStamp::rows);
        if (found != tileset.stamps.end())
            places.append(static_cast<int>(found - tileset.stamps.begin()));
    }
    return places;
}

Result<void> keepStamps(Tileset& tileset, const QList<CellBlock>& stamps, int key) {
    if (stamps.isEmpty() || stamps.first().size.area() == 0)
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("Choose a terrain or a tile to paint with."));
    if (!std::ranges::all_of(stamps, isSmallEnoughToKeep))
        return fail(
            ErrorCode::TooLarge,
            Tr::tr("A stamp of at most %1x%1 cells can be kept.").arg(NamedStamp::largestSide));
    for (const CellBlock& stamp : stamps) {
        if (placesOfStamps(tileset, {stamp}).isEmpty())
            tileset.stamps.append(stamp.named(unusedStampName(tileset, key)));
    }
    const QList<int> places = placesOfStamps(tileset, stamps);
    for (int place = 0; key != 0 && place < tileset.stamps.size(); ++place) {
        if (places.contains(place))
            tileset.stamps[place].key = key;
        else if (tileset.stamps[place].key == key)
            tileset.stamps[place].key = 0;
    }
    return {};
}

void removeStamps(Tileset& tileset, QList<int> places) {
    std::ranges::sort(places, std::greater());
    places.erase(std::unique(places.begin(), places.end()), places.end());
    for (const int place : std::as_const(places))
        tileset.stamps.removeAt(place);
}

QList<CellBlock> stampsUnderKey(const Tileset& tileset, int key) {
    QList<CellBlock> stamps;
    for (const NamedStamp& stamp : tileset.stamps) {
        if (stamp.key == key)
            stamps.append(CellBlock::from(stamp));
    }
    return stamps;
}

bool hasTerrain(const NamedStamp& stamp) {
    return std::ranges::any_of(stamp.rows, [](const QList<Cell>& row) {
        return std::ranges::any_of(row, &Cell::isTerrain);
    });
}

} // namespace tilewright
