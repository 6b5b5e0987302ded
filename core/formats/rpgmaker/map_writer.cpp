#include "core/formats/rpgmaker/map_writer.h"

#include "core/base/tr.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/events.h"
#include "core/formats/rpgmaker/passages.h"
#include "core/formats/rpgmaker/planes.h"
#include "core/formats/rpgmaker/transfers.h"
#include "core/io/file_batch.h"
#include "core/io/files.h"

#include <QDir>

namespace tilewright::rpgmaker {
namespace {

Result<void> checkNewSize(const Map& map, const MapRecord& stored, Maker maker, const QString& path,
                          Task& task) {
    const MakerFacts& facts = factsOf(maker);
    if (map.size == stored.size || std::max(map.size.width, map.size.height) <= facts.mapSide)
        return {};
    const QString text =
        Tr::tr("%1 edits maps of up to %2x%2 cells.").arg(facts.name).arg(facts.mapSide);
    // A value takes up to five bytes of JSON, and the file must be one that can be read again.
    if (map.size.area() * stored.planes > maxDataFileBytes / 8)
        return fail(ErrorCode::TooLarge, text, path);
    task.warn(text);
    return {};
}

void warnOfAdditions(const Map& map, Task& task) {
    const auto isAdded = [](const auto& item) { return !item.foreign.contains(makerKey); };
    if (std::ranges::any_of(map.tileset.terrains, isAdded) ||
        std::ranges::any_of(map.tileset.sheets, isAdded))
        task.warn(Tr::tr("An RPG Maker map does not keep imported sheets."));
}

Result<void> addPassageEdits(FileBatch& batch, const Map& map, const QString& path, Task& task) {
    if (passagesOf(map) == savedPassagesOf(map))
        return {};
    TW_ASSIGN(const DataFile tilesets, Project::around(path, *makerOf(map)).readData("Tilesets"));
    TW_ASSIGN(const std::optional<QByteArray> bytes, withPassageEdits(tilesets, map));
    if (bytes)
        return addWithBackup(batch, tilesets, *bytes);
    task.warn(Tr::tr("Changes to passability were not saved: the map's tileset is not in %1.")
                  .arg(QDir::toNativeSeparators(tilesets.path)));
    return {};
}

} // namespace

Result<QByteArray> makerMapBytes(const Map& map, const QString& path, Task& task) {
    TW_ASSIGN(const Origin origin, Origin::of(map, path));
    const auto codec = Codec::of(origin.maker);
    DataFile original{origin.bytes, path};
    TW_ASSIGN(original.bytes, withMovesMade(map, origin.maker, original));
    TW_ASSIGN(MapRecord record, codec->readMap(original));
    TW_TRY(checkNewSize(map, record, origin.maker, path, task));
    TW_TRY(storePlanes(record, map, origin, path));
    record.events = editedEvents(map, record.events, origin, task);
    if (origin.maker == Maker::VxAce ? (record.scrollType & 3) != scrollTypeOf(map.outside)
                                     : scrollTypeOf(map.outside) != 0)
        record.scrollType = scrollTypeOf(map.outside);
    warnOfAdditions(map, task);
    return codec->writeMap(original, record);
}

Result<void> rewriteMakerMap(const Map& map, const QString& path, Task& task) {
    TW_ASSIGN(const QByteArray bytes, makerMapBytes(map, path, task));
    TW_TRY(task.advance(0.9));
    TW_ASSIGN(const Origin origin, Origin::of(map, path));
    const bool replacesOriginal = readFile(path, origin.bytes.size()) == origin.bytes;
    FileBatch batch;
    TW_TRY(addPassageEdits(batch, map, path, task));
    TW_TRY(addWithBackup(batch, {replacesOriginal ? origin.bytes : QByteArray(), path}, bytes));
    return batch.commit();
}

int scrollTypeOf(Outside outside) {
    return (autotile::wrapsVertically(outside) ? 1 : 0) +
           (autotile::wrapsHorizontally(outside) ? 2 : 0);
}

} // namespace tilewright::rpgmaker
