#include "core/formats/native/tileset_file.h"

#include "core/base/tr.h"
#include "core/formats/native/envelope.h"
#include "core/formats/native/field_reader.h"
#include "core/formats/native/field_writer.h"
#include "core/io/files.h"
#include "core/model/find_by_id.h"
#include "core/model/rule_layers.h"

#include <set>

namespace tilewright {
namespace {

/// Gives a new id, through `add`, to each of `items` whose id an earlier one has.
template <typename Item>
Result<void> renumberRepeated(QList<Item>& items, const auto& add,
                              const native::FieldReader& reader) {
    std::set<decltype(Item::id)> seen;
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (seen.insert(items[index].id).second)
            continue;
        const Item item = items[index];
        reader.warn(Tr::tr("“%1” and “%2” had the same id, as they may after a merge. Both are "
                           "kept, but the cells of both now show the first.")
                        .arg(findById(items, item.id)->name, item.name));
        if (const auto added = add(item); !added)
            return reader.refuse(added.error().message);
        items[index] = items.takeLast();
        seen.insert(items[index].id);
    }
    return {};
}

} // namespace

Result<void> checkTransitionSets(const Tileset& tileset, const QString& file) {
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

Result<void> mendTileset(Tileset& tileset, const native::FieldReader& reader) {
    TW_TRY(renumberRepeated(
        tileset.terrains, [&](const Terrain& item) { return tileset.addTerrain(item); }, reader));
    TW_TRY(renumberRepeated(
        tileset.sheets, [&](const TileSheet& item) { return tileset.addSheet(item); }, reader));
    tileset.retireIdsOf(tileset);
    TW_TRY(checkRuleSets(tileset, reader.file()));
    return checkTransitionSets(tileset, reader.file());
}

Result<Tileset> readTilesetFile(const QString& path, Task& task) {
    TW_ASSIGN(const QByteArray text, readFile(path));
    return readTilesetText(text, path, task);
}

Result<Tileset> readTilesetText(const QByteArray& text, const QString& path, Task& task) {
    TW_ASSIGN(const QJsonObject json, native::openEnvelope(text, native::tilesetFormatName, path));
    Tileset tileset;
    native::FieldReader reader(path, task);
    TW_TRY(reader.read(json, tileset));
    TW_TRY(mendTileset(tileset, reader));
    tileset.isMissing = false;
    tileset.file = path;
    return tileset;
}

Result<void> addTilesetFile(FileBatch& batch, const Tileset& tileset) {
    if (Task unheard; readTilesetFile(tileset.file, unheard) == tileset)
        return {};
    TW_ASSIGN(const QByteArray text, tilesetText(tileset));
    return batch.add(tileset.file, text);
}

Result<QByteArray> tilesetText(const Tileset& tileset) {
    Tileset own = tileset;
    own.file.clear();
    native::FieldWriter writer(tileset.file);
    QByteArrayList members = writer.members(own);
    members = native::envelopeMembers(native::tilesetFormatName, writer.version()) + members;
    TW_TRY(writer.outcome());
    return native::FieldWriter::enclose('{', members, '}', true) + '\n';
}

} // namespace tilewright
