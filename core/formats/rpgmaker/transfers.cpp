#include "core/formats/rpgmaker/transfers.h"

#include "core/base/tr.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/origin.h"

#include <QFileInfo>
#include <QJsonArray>

namespace tilewright::rpgmaker {
namespace {

constexpr QLatin1String movesKey("moves");
constexpr QLatin1String sharedMovesKey("sharedMoves");

QJsonArray jsonOfMove(int mapId, CellMove move) {
    return {mapId, move.offset.x, move.offset.y, move.wrap.width, move.wrap.height};
}

CellMoves storedMoves(const Map& map, QLatin1String key, int mapId) {
    CellMoves moves;
    for (const QJsonValue move : map.foreign[makerKey][key].toArray()) {
        const auto at = [&](int index) {
            return std::clamp(move[index].toInt(), -limits::mapSide, limits::mapSide);
        };
        if (move[0].toInt() == mapId)
            moves.append(CellMove{{at(1), at(2)}, {at(3), at(4)}});
    }
    return moves;
}

/// A place that is cut off stays beside its cell, so that undoing the move brings it back.
CellPos afterMoves(CellPos pos, const CellMoves& moves) {
    const auto along = [](int place, int offset, int side) {
        if (std::abs(qint64{place}) > 1 << 24)
            return place;
        if (side <= 0)
            return place + offset;
        return place >= 0 && place < side ? floorMod(place + offset, side) : place;
    };
    for (const auto& [offset, wrap] : moves)
        pos = {along(pos.x, offset.x, wrap.width), along(pos.y, offset.y, wrap.height)};
    return pos;
}

void warnIfCutOff(CellPos pos, CellSize size, const QString& path, Task& task) {
    if (!CellRect::at({}, size).contains(pos))
        task.warn(
            Tr::tr("%1 now leads to %2,%3, which is outside this map.")
                .arg(QFileInfo(path).fileName(), QString::number(pos.x), QString::number(pos.y)));
}

} // namespace

void noteCellMove(Map& map, int mapId, CellMove move) {
    QJsonArray moves = std::as_const(map).foreign[makerKey][movesKey].toArray();
    moves.append(jsonOfMove(mapId, move));
    setMakerField(map, movesKey, moves);
}

Result<QByteArray> withMovesMade(const Map& map, Maker maker, const DataFile& original) {
    if (map.foreign[makerKey][movesKey].toArray().isEmpty())
        return original.bytes;
    const int ownId = mapIdOf(original.path);
    return Codec::of(maker)->withPlacesMoved(original, [&](int mapId, CellPos pos) {
        return afterMoves(pos, storedMoves(map, movesKey, mapId == ownId ? 0 : mapId));
    });
}

CellMoves ownMoves(const Map& map) {
    return storedMoves(map, movesKey, 0);
}

CellMoves sharedMoves(const Map& map) {
    return storedMoves(map, sharedMovesKey, 0);
}

void noteMovesShared(Map& map, const CellMoves& moves) {
    QJsonArray stored;
    for (const CellMove move : moves)
        stored.append(jsonOfMove(0, move));
    setMakerField(map, sharedMovesKey, stored);
}

CellMoves pendingMoves(const Map& map) {
    const CellMoves own = ownMoves(map);
    const CellMoves shared = sharedMoves(map);
    const auto common = std::ranges::mismatch(own, shared).in1 - own.begin();
    CellMoves pending = own.mid(common);
    for (const CellMove move : shared.mid(common))
        pending.prepend({-move.offset, move.wrap});
    return pending;
}

Result<ProjectEdit> movingTransfers(const Project& project, int mapId, CellSize size,
                                    const CellMoves& moves, Task& task) {
    QStringList stems{"System", "CommonEvents", "Troops"};
    for (const int id : project.mapFiles().keys()) {
        if (id != mapId)
            stems.append(mapStem(id));
    }
    ProjectEdit edit;
    const auto moveIn = [&](const DataFile& file) -> Result<void> {
        if (file.bytes.isEmpty())
            return {};
        const auto move = [&](int target, CellPos pos) {
            if (target != mapId)
                return pos;
            warnIfCutOff(afterMoves(pos, moves), size, file.path, task);
            return afterMoves(pos, moves);
        };
        TW_ASSIGN(const QByteArray bytes, Codec::of(project.maker)->withPlacesMoved(file, move));
        edit.change(file, bytes);
        return {};
    };
    for (int index = 0; index < stems.size(); ++index) {
        TW_TRY(task.advance(1.0 * index / static_cast<double>(stems.size())));
        if (const Result<void> moved = project.readData(stems[index]).and_then(moveIn); !moved)
            task.warn(Tr::tr("%1 Its transfers were not moved.").arg(moved.error().text()));
    }
    return edit;
}

} // namespace tilewright::rpgmaker
