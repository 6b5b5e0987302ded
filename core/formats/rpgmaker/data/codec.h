#pragma once

#include "core/base/cell_geometry.h"
#include "core/base/result.h"
#include "core/formats/rpgmaker/data/maker.h"

#include <QMap>

#include <memory>
#include <vector>

namespace tilewright::rpgmaker {

/// A data file is read whole, and its values take several times its size.
inline constexpr qint64 maxDataFileBytes = 128LL << 20;

struct EventRecord {
    QString name;
    CellPos pos;
    /// For one that the file lacks: the event whose pages it copies, or 0 for one empty page.
    int copyOf = 0;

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
    QString name;
    /// 0 is for world maps.
    int mode = 1;
    /// XP: the seven autotiles, then the tileset. Later makers: A1 to A5, then B to E.
    QStringList images;
    /// By tile ID; in XP the passages.
    std::vector<int> flags;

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

/// One maker's data files. Writing changes only what differs from the record.
class Codec {
public:
    static std::unique_ptr<Codec> of(Maker maker);
    virtual ~Codec() = default;

    [[nodiscard]] virtual Result<MapRecord> readMap(const DataFile& file) const = 0;
    [[nodiscard]] virtual Result<QByteArray> writeMap(const DataFile& file,
                                                      const MapRecord& map) const = 0;

    /// By id, without the unused slots.
    [[nodiscard]] virtual Result<QMap<int, TilesetRecord>>
    readTilesets(const DataFile& file) const = 0;
    [[nodiscard]] virtual Result<QByteArray> withTileset(const DataFile& file, int id,
                                                         const TilesetRecord& tileset) const = 0;

    /// By map id.
    [[nodiscard]] virtual Result<QMap<int, IndexRecord>> readIndex(const DataFile& file) const = 0;
    /// The index must not have this id yet.
    [[nodiscard]] virtual Result<QByteArray> withIndexEntry(const DataFile& file, int id,
                                                            const IndexRecord& entry) const = 0;
};

/// The error for a well-formed file that lacks `field`, or has something else there.
[[nodiscard]] tl::unexpected<Error> badField(const QString& field, const DataFile& file);
/// Refuses a map size that is beyond the limits, or needs more than the `count` values there are.
[[nodiscard]] Result<void> checkValueCount(const MapRecord& map, qint64 count,
                                           const DataFile& file);

} // namespace tilewright::rpgmaker
