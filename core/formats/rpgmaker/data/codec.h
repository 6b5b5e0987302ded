#pragma once

#include "core/base/cell_geometry.h"
#include "core/base/result.h"
#include "core/formats/rpgmaker/data/maker.h"

#include <QJsonObject>
#include <QMap>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace tilewright::rpgmaker {

/// A data file is read whole, and its values take several times its size.
inline constexpr qint64 maxDataFileBytes = 128LL << 20;

struct EventRecord {
    QString name;
    CellPos pos;
    /// For one that the file lacks: the event whose pages it copies, or 0 for one empty page.
    int copyOf = 0;
    /// In place of that empty page: an event of another map, from `Codec::eventSources`.
    QByteArray source{};

    bool operator==(const EventRecord&) const = default;
};

/// The parts of a map file that we edit.
struct MapRecord {
    CellSize size;
    int planes = 0;
    int tilesetId = 0;
    /// 1 loops vertically, 2 horizontally, 3 both ways.
    int scrollType = 0;
    /// Plane by plane, row by row.
    std::vector<std::int32_t> values;
    /// By id.
    QMap<int, EventRecord> events;

    std::size_t indexOf(int plane, CellPos pos) const {
        return (static_cast<std::size_t>(plane) * size.height + pos.y) * size.width + pos.x;
    }
};

struct TilesetRecord {
    int id = 0;
    QString name;
    /// 0 is for world maps.
    int mode = 1;
    /// XP: the seven autotiles, then the tileset. Later makers: A1 to A5, then B to E.
    QStringList images;
    /// By tile ID; in XP the passages.
    std::vector<int> flags;
    /// By tile ID, in XP.
    std::vector<int> priorities;

    int flagsOf(int id) const { return id < std::ssize(flags) ? flags[id] : 0; }
};

/// A map's entry in its project's tree.
struct IndexRecord {
    QString name;
    int parentId = 0;
    int order = 0;
    bool expanded = false;

    bool operator==(const IndexRecord&) const = default;
};

/// A file's bytes, and its path for errors. Empty bytes stand for a file that is yet to be made.
struct DataFile {
    QByteArray bytes;
    QString path;
};

/// Gives the new place of a cell that a file names on a map. 0 is the map of the event that names
/// it.
using PlaceMover = std::function<CellPos(int mapId, CellPos pos)>;

/// One maker's data files. Writing changes only what differs from the record.
class Codec {
public:
    static std::unique_ptr<Codec> of(Maker maker);
    virtual ~Codec() = default;

    [[nodiscard]] virtual Result<MapRecord> readMap(const DataFile& file) const = 0;
    [[nodiscard]] virtual Result<QByteArray> writeMap(const DataFile& file,
                                                      const MapRecord& map) const = 0;

    /// By id, each of a map's events as a file of its own.
    [[nodiscard]] virtual Result<QMap<int, QByteArray>>
    eventSources(const DataFile& file) const = 0;
    /// One of those, under the names that its maker gives its fields.
    virtual QJsonObject readEvent(const QByteArray& source) const = 0;
    /// For any data file: those of event commands, and where the player and vehicles start.
    [[nodiscard]] virtual Result<QByteArray> withPlacesMoved(const DataFile& file,
                                                             const PlaceMover& move) const = 0;

    /// By id, without the unused slots.
    [[nodiscard]] virtual Result<QMap<int, TilesetRecord>>
    readTilesets(const DataFile& file) const = 0;
    [[nodiscard]] virtual Result<QByteArray> withTileset(const DataFile& file, int id,
                                                         const TilesetRecord& tileset) const = 0;

    /// Writes only the flags and priorities of a tileset that the file has.
    [[nodiscard]] virtual Result<QByteArray> withPassages(const DataFile& file,
                                                          const TilesetRecord& tileset) const = 0;

    /// By map id.
    [[nodiscard]] virtual Result<QMap<int, IndexRecord>> readIndex(const DataFile& file) const = 0;
    /// Adds and removes entries, and changes their names, parents and orders.
    [[nodiscard]] virtual Result<QByteArray>
    withIndex(const DataFile& file, const QMap<int, IndexRecord>& index) const = 0;
};

/// Which of an event command's parameters name a cell. `y` follows `x`.
struct PlaceParameters {
    /// They count only if this one is 0. Otherwise they are the numbers of variables.
    int mode = 0;
    /// Nothing where the cell is on the event's own map.
    std::optional<int> map;
    int x = 0;
};
std::optional<PlaceParameters> placeParametersOf(Maker maker, int code);

/// The error for a well-formed file that lacks `field`, or has something else there.
[[nodiscard]] tl::unexpected<Error> badField(const QString& field, const DataFile& file);
/// Refuses a map size that is beyond the limits, or needs more than the `count` values there are.
[[nodiscard]] Result<void> checkValueCount(const MapRecord& map, qint64 count,
                                           const DataFile& file);

} // namespace tilewright::rpgmaker
