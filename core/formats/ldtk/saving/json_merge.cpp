#include "core/formats/ldtk/saving/json_merge.h"

#include <QHash>
#include <QJsonArray>
#include <QVariant>

namespace tilewright::ldtk {
namespace {

QHash<QString, QJsonObject> itemsByIdentity(const QJsonValue& list, const QString& key) {
    QHash<QString, QJsonObject> items;
    for (const QJsonValue item : list.toArray())
        items.insert(identityOf(item, key), item.toObject());
    return items;
}

QJsonArray listWithChanges(const QString& name, const QJsonObject& owner, const QJsonValue& before,
                           const QJsonValue& after, const StaysTest& stays) {
    const QString key = itemKeyOf(name);
    const auto stored = itemsByIdentity(owner[name], key);
    const auto drafted = itemsByIdentity(before, key);
    const auto wanted = itemsByIdentity(after, key);
    QJsonArray items;
    for (const QJsonValue item : after.toArray()) {
        const QString id = identityOf(item, key);
        items.append(stored.contains(id)
                         ? withChanges(stored[id], drafted[id], item.toObject(), stays)
                         : item);
    }
    for (qsizetype place = 0; const QJsonValue item : owner[name].toArray()) {
        const QString id = identityOf(item, key);
        if (!wanted.contains(id) && (!drafted.contains(id) || (stays && stays(name, item, owner))))
            items.insert(std::min(place, items.size()), item);
        ++place;
    }
    return items;
}

} // namespace

QJsonObject withChanges(const QJsonObject& stored, const QJsonObject& before,
                        const QJsonObject& after, const StaysTest& stays) {
    QJsonObject merged = stored;
    for (const QString& name : after.keys()) {
        if (before[name] == after[name])
            continue;
        merged[name] = itemKeyOf(name).isEmpty()
                           ? after[name]
                           : listWithChanges(name, stored, before[name], after[name], stays);
    }
    return merged;
}

QString itemKeyOf(const QString& list) {
    static const QHash<QString, QString> keys{{"layers", "uid"},
                                              {"entities", "uid"},
                                              {"tilesets", "uid"},
                                              {"enums", "uid"},
                                              {"externalEnums", "uid"},
                                              {"levelFields", "uid"},
                                              {"fieldDefs", "uid"},
                                              {"autoRuleGroups", "uid"},
                                              {"rules", "uid"},
                                              {"intGridValuesGroups", "uid"},
                                              {"intGridValues", "value"},
                                              {"values", "id"},
                                              {"enumTags", "enumValueId"},
                                              {"customData", "tileId"},
                                              {"layerInstances", "layerDefUid"},
                                              {"entityInstances", "iid"},
                                              {"fieldInstances", "defUid"}};
    return keys.value(list);
}

QString identityOf(const QJsonValue& item, const QString& key) {
    return item[key].toVariant().toString();
}

} // namespace tilewright::ldtk
