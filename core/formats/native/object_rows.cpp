#include "core/formats/native/layer_rows.h"

#include <map>
#include <set>

namespace tilewright::native {
namespace {

/// Follows each object with those that name it. After a merge there may be several such, and the
/// object named may be gone; those come last.
QList<MapObject> inChainOrder(QList<ChainedObject> chained) {
    std::ranges::sort(chained, {}, &MapObject::id);
    std::set<ObjectId> ids;
    std::multimap<std::optional<ObjectId>, qsizetype> followers;
    for (qsizetype index = chained.size() - 1; index >= 0; --index) {
        ids.insert(chained[index].id);
        followers.emplace(chained[index].after, index);
    }
    QList<MapObject> ordered;
    const auto appendChainsAfter = [&](std::optional<ObjectId> start) {
        std::vector<qsizetype> waiting;
        for (std::optional<ObjectId> last = start;; last = ordered.last().id) {
            const auto [first, end] = followers.equal_range(last);
            for (auto follower = first; follower != end; ++follower)
                waiting.push_back(follower->second);
            followers.erase(first, end);
            if (waiting.empty())
                return;
            ordered.append(chained[waiting.back()]);
            waiting.pop_back();
        }
    };
    appendChainsAfter(std::nullopt);
    for (const ChainedObject& object : std::as_const(chained)) {
        if (object.after && !ids.contains(*object.after))
            appendChainsAfter(object.after);
    }
    while (!followers.empty())
        appendChainsAfter(followers.begin()->first);
    return ordered;
}

} // namespace

Result<void> writeObjectRows(const Map& map, const QList<MapObject>& objects, FieldWriter& writer,
                             const RowSink& sink) {
    std::vector<QByteArrayList> rows(map.size.height);
    std::optional<ObjectId> previous;
    for (const MapObject& object : objects) {
        const int row = std::clamp(map.cellAt(object.position).y, 0, map.size.height - 1);
        rows[row].append(writer.jsonOf(ChainedObject{object, previous}));
        previous = object.id;
    }
    for (int y = 0; y < map.size.height; ++y) {
        const QByteArray list = FieldWriter::enclose('[', rows[y], ']', !rows[y].isEmpty());
        TW_TRY(sink(y, QByteArray(list).replace('\n', "\n        ")));
    }
    return {};
}

Result<QList<MapObject>> readObjectRows(const QJsonObject& rows, FieldReader& reader) {
    QList<ChainedObject> chained;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const FieldReader::Step step(reader, row.key());
        TW_TRY(reader.read(row.value(), chained));
    }
    return inChainOrder(std::move(chained));
}

} // namespace tilewright::native
