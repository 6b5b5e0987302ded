#include "core/formats/native/tileset_file.h"

#include "core/base/tr.h"
#include "core/formats/native/envelope.h"
#include "core/formats/native/field_reader.h"
#include "core/formats/native/field_writer.h"
#include "core/io/files.h"

#include <set>

namespace tilewright {
namespace {

Result<void> checkUniqueIds(const auto& items, const QString& refusal, const QString& file) {
    std::set<int> seen;
    for (const auto& item : items) {
        if (const int id = static_cast<int>(item.id); !seen.insert(id).second)
            return fail(ErrorCode::Malformed, refusal.arg(id), file);
    }
    return {};
}

Result<void> checkSets(const Tileset& tileset, const QString& file) {
    std::set<TerrainId> free;
    for (const Terrain& terrain : tileset.terrains) {
        if (terrain.isSetColor)
            free.insert(terrain.id);
    }
    for (const TransitionSet& set : tileset.sets) {
        const auto isOwn = [&](const SetColor& color) { return free.erase(color.terrain) == 1; };
        const auto isKnown = [&](const LabelledTile& tile) {
            return std::max(std::ranges::max(tile.labels), tile.center) <= set.colors.size();
        };
        if (set.colors.size() > mostSetColors || !std::ranges::all_of(set.colors, isOwn) ||
            !std::ranges::all_of(set.tiles, isKnown))
            return fail(ErrorCode::Malformed,
                        Tr::tr("The transition set “%1” names a terrain that is not its own.")
                            .arg(set.name),
                        file);
    }
    return {};
}

} // namespace

Result<void> checkTilesetIds(const Tileset& tileset, const QString& file) {
    TW_TRY(checkUniqueIds(tileset.terrains, Tr::tr("Two terrains have the id %1."), file));
    TW_TRY(checkSets(tileset, file));
    return checkUniqueIds(tileset.sheets, Tr::tr("Two sheets have the id %1."), file);
}

Result<Tileset> readTilesetFile(const QString& path, Task& task) {
    TW_ASSIGN(const QByteArray text, readFile(path));
    TW_ASSIGN(const QJsonObject json, native::openEnvelope(text, native::tilesetFormatName, path));
    Tileset tileset;
    TW_TRY(native::FieldReader(path, task).read(json, tileset));
    TW_TRY(checkTilesetIds(tileset, path));
    tileset.file = path;
    return tileset;
}

Result<void> addTilesetFile(FileBatch& batch, const Tileset& tileset) {
    if (Task unheard; readTilesetFile(tileset.file, unheard) == tileset)
        return {};
    Tileset own = tileset;
    own.file.clear();
    native::FieldWriter writer(tileset.file);
    QByteArrayList members = writer.members(own);
    members = native::envelopeMembers(native::tilesetFormatName, writer.version()) + members;
    TW_TRY(writer.outcome());
    return batch.add(tileset.file, native::FieldWriter::enclose('{', members, '}', true) + '\n');
}

} // namespace tilewright
