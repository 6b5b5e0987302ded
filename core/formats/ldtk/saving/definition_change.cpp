#include "core/formats/ldtk/saving/definition_change.h"

#include "core/base/tr.h"
#include "core/formats/ldtk/saving/json_merge.h"
#include "core/formats/ldtk/saving/layer_draft.h"

namespace tilewright::ldtk {
namespace {

/// -1 unless the field's values are an enum's.
int enumUidOf(const QJsonValue& field) {
    const QString type = field["type"].toString();
    return type.startsWith(u"F_Enum(") ? type.section(u'(', 1).section(u')', 0, 0).toInt() : -1;
}

bool isFieldSet(const QJsonValue& instance) {
    return instance["realEditorValues"][0].isObject() || !instance["__value"].toArray().isEmpty();
}

} // namespace

DefinitionChange::DefinitionChange(QJsonObject stored, const QList<QJsonObject>& others,
                                   RenamedValues renamed)
    : m_stored(std::move(stored)), m_renamed(std::move(renamed)) {
    for (const QJsonObject& level : others)
        noteUses(level);
}

void DefinitionChange::noteUses(const QJsonValue& level) {
    noteFieldUses(level, m_stored["levelFields"]);
    for (const QJsonValue layer : level["layerInstances"].toArray()) {
        const int uid = layer["layerDefUid"].toInt();
        QSet<int> values;
        for (const QJsonValue value : layer["intGridCsv"].toArray())
            values.insert(value.toInt());
        values.remove(0);
        for (const int value : std::as_const(values))
            m_usedValues.insert({uid, QString::number(value)});
        if (!values.isEmpty() || layer["gridTiles"][0].isObject() ||
            layer["entityInstances"][0].isObject())
            m_usedUids.insert(uid);
        for (const QJsonValue entity : layer["entityInstances"].toArray()) {
            m_usedUids.insert(entity["defUid"].toInt());
            noteFieldUses(entity,
                          itemWith(m_stored["entities"], "uid", entity["defUid"])["fieldDefs"]);
        }
    }
}

void DefinitionChange::noteFieldUses(const QJsonValue& owner, const QJsonValue& definitions) {
    for (const QJsonValue field : owner["fieldInstances"].toArray()) {
        const int enumUid = enumUidOf(itemWith(definitions, "uid", field["defUid"]));
        m_usedUids.insert(enumUid);
        if (!isFieldSet(field))
            continue;
        m_usedUids.insert(field["defUid"].toInt());
        for (const QJsonValue value : field["realEditorValues"].toArray()) {
            if (const std::pair key(enumUid, value["params"][0].toString());
                enumUid >= 0 && !m_renamed.contains(key))
                m_usedValues.insert(key);
        }
    }
}

bool DefinitionChange::isUsed(const QString& list, const QJsonValue& item,
                              const QJsonValue& owner) const {
    if (list == u"values" || list == u"intGridValues")
        return m_usedValues.contains({owner["uid"].toInt(), identityOf(item, itemKeyOf(list))});
    static const QStringList shared{"layers", "entities", "enums", "levelFields", "fieldDefs"};
    return shared.contains(list) && m_usedUids.contains(item["uid"].toInt());
}

Result<void> DefinitionChange::checkTypes(const QJsonValue& was, const QJsonValue& now) const {
    for (const QJsonValue old : was.toArray()) {
        const QJsonValue changed = itemWith(now, "uid", old["uid"]);
        if (m_usedUids.contains(old["uid"].toInt()) &&
            (changed["type"] != old["type"] || changed["isArray"] != old["isArray"]))
            return fail(ErrorCode::Unsupported,
                        Tr::tr("Other levels of the project use “%1”, so its type cannot change.")
                            .arg(old["identifier"].toString()));
        if (changed.isObject())
            TW_TRY(checkTypes(old["fieldDefs"], changed["fieldDefs"]));
    }
    return {};
}

Result<QJsonObject> DefinitionChange::apply(const QJsonObject& before, const QJsonObject& after,
                                            Task& task) {
    const auto stays = [&](const QString& list, const QJsonValue& item, const QJsonValue& owner) {
        const bool isKept = isUsed(list, item, owner);
        if (isKept)
            task.warn(Tr::tr("“%1” stays in the project, since other levels use it.")
                          .arg(item["identifier"].toString(identityOf(item, itemKeyOf(list)))));
        // Layers, fields and pictures that we do not read may name a tileset or an external enum.
        return isKept || list == u"tilesets" || list == u"externalEnums";
    };
    m_changed = withChanges(m_stored, before, after, stays);
    for (const char* list : {"layers", "entities", "levelFields"})
        TW_TRY(checkTypes(m_stored[QLatin1String(list)], m_changed.value(QLatin1String(list))));
    renameBiomes();
    return m_changed;
}

void DefinitionChange::renameBiomes() {
    QJsonArray layers = m_changed["layers"].toArray();
    for (QJsonValueRef entry : layers) {
        QJsonObject layer = entry.toObject();
        const int enumUid =
            enumUidOf(itemWith(m_stored["levelFields"], "uid", layer.value("biomeFieldUid")));
        if (enumUid < 0)
            continue;
        QJsonArray groups;
        for (const QJsonValue group : layer.value("autoRuleGroups").toArray())
            groups.append(withMembers(
                group.toObject(), {{"requiredBiomeValues",
                                    withRenamedValues(group["requiredBiomeValues"], enumUid)}}));
        entry = withMembers(layer, {{"autoRuleGroups", groups}});
    }
    m_changed["layers"] = layers;
}

QJsonValue DefinitionChange::withRenamedValues(const QJsonValue& json, int enumUid) const {
    if (json.isString())
        return m_renamed.value({enumUid, json.toString()}, json.toString());
    if (json.isObject())
        return withMembers(json.toObject(),
                           {{"params", withRenamedValues(json["params"], enumUid)}});
    QJsonArray items;
    for (const QJsonValue item : json.toArray())
        items.append(withRenamedValues(item, enumUid));
    return json.isArray() ? items : json;
}

QJsonArray DefinitionChange::conformedFields(const QJsonValue& instances, const QJsonValue& was,
                                             const QJsonValue& now) const {
    QJsonArray fields;
    for (const QJsonValue definition : now.toArray()) {
        const QJsonValue stored = itemWith(instances, "defUid", definition["uid"]);
        QJsonObject unset = unsetFieldOf(definition);
        if (isFieldSet(stored))
            unset.remove("__value");
        QJsonObject field =
            stored.isObject()
                ? withChanges(stored.toObject(),
                              unsetFieldOf(itemWith(was, "uid", definition["uid"])), unset)
                : unset;
        if (const int enumUid = enumUidOf(definition); enumUid >= 0) {
            for (const char* key : {"__value", "realEditorValues"})
                field.insert(QLatin1String(key),
                             withRenamedValues(field.value(QLatin1String(key)), enumUid));
        }
        fields.append(field);
    }
    return fields;
}

QJsonObject DefinitionChange::conformedLayer(QJsonObject instance, const QJsonValue& definition,
                                             const QJsonValue& level) const {
    const auto blankOf = [&](const QJsonValue& layer, const QJsonObject& definitions) {
        const QJsonValue own = instance.value("overrideTilesetUid");
        const QJsonValue uid = own.isDouble() ? own : tilesetUidOf(layer);
        QJsonObject blank = blankInstanceOf(layer, level, offsetOf(instance));
        const QJsonValue path = itemWith(definitions["tilesets"], "uid", uid)["relPath"];
        blank["__tilesetDefUid"] = uid;
        blank["__tilesetRelPath"] = path.isString() ? path : QJsonValue();
        return blank;
    };
    const QJsonValue was = itemWith(m_stored["layers"], "uid", definition["uid"]);
    const QJsonObject blank = blankOf(definition, m_changed);
    instance = instance.isEmpty() ? blank
               : was.isObject()   ? withChanges(instance, blankOf(was, m_stored), blank)
                                  : instance;
    if (definition["type"] == "IntGrid" && instance["intGridCsv"].toArray().isEmpty()) {
        QJsonArray zeros;
        std::fill_n(std::back_inserter(zeros),
                    blank["__cWid"].toInteger() * blank["__cHei"].toInteger(), 0);
        instance["intGridCsv"] = zeros;
    }
    QJsonArray entities;
    for (const QJsonValue entity : instance["entityInstances"].toArray()) {
        const QJsonValue old = itemWith(m_stored["entities"], "uid", entity["defUid"]);
        const QJsonValue now = itemWith(m_changed["entities"], "uid", entity["defUid"]);
        const auto derivedFrom = [](const QJsonValue& type) {
            return QJsonObject{{"__identifier", type["identifier"]},
                               {"__pivot", QJsonArray{type["pivotX"], type["pivotY"]}},
                               {"__smartColor", type["color"]},
                               {"__tile", type["tileRect"]}};
        };
        entities.append(
            !old.isObject() || !now.isObject()
                ? entity
                : withMembers(
                      withChanges(entity.toObject(), derivedFrom(old), derivedFrom(now)),
                      {{"fieldInstances", conformedFields(entity["fieldInstances"],
                                                          old["fieldDefs"], now["fieldDefs"])}}));
    }
    instance["entityInstances"] = entities;
    return instance;
}

QJsonObject DefinitionChange::conformed(QJsonObject level) const {
    const QJsonValue stored = level;
    QJsonArray instances;
    for (const QJsonValue definition : m_changed["layers"].toArray())
        instances.append(conformedLayer(
            itemWith(stored["layerInstances"], "layerDefUid", definition["uid"]).toObject(),
            definition, stored));
    level["layerInstances"] = instances;
    level["fieldInstances"] = conformedFields(stored["fieldInstances"], m_stored["levelFields"],
                                              m_changed["levelFields"]);
    return level;
}

} // namespace tilewright::ldtk
