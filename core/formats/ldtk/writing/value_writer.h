#pragma once

#include "core/formats/ldtk/writing/naming.h"

#include <QJsonArray>

#include <map>

namespace tilewright::ldtk {

/// The type of one of LDtk's fields. What has no type there is JSON in a text.
struct FieldKind {
    /// `Text` for an enum.
    ValueKind item = ValueKind::Text;
    const EnumType* enumType = nullptr;
    bool isArray = false;

    bool operator==(const FieldKind&) const = default;
};

struct StoredValue {
    /// What games read.
    QJsonValue value;
    /// What the editor reads: one entry, or one for each item of an array.
    QJsonArray editorValues;
};

/// The grid on which points lie.
struct PointGrid {
    int side = 1;
    QPointF offset{};
};

/// Writes a map's enums, and its values as those of fields.
class ValueWriter {
public:
    /// No enum gets an identifier of `reserved`.
    ValueWriter(Naming& naming, const QStringList& reserved);

    Naming& naming() const { return m_naming; }
    QJsonArray enumDefinitions(bool external) const;
    int uidOf(const EnumType& type) const { return m_enums.at(&type).uid; }
    /// That of a choice. Empty if the enum has none of this name.
    QString idOf(const EnumType& type, const QString& name) const;

    FieldKind kindOf(const FieldType& field) const;
    /// For a value that no class declares, the kind that holds it exactly.
    FieldKind kindOf(const Value& value) const;
    /// The members "type", "__type" and "isArray" of a definition.
    QJsonObject typeJson(FieldKind kind) const;
    /// Nothing if a field of this kind cannot hold the value.
    std::optional<StoredValue> stored(const Value& value, FieldKind kind,
                                      PointGrid grid = {}) const;

private:
    struct EnumNames {
        int uid = 0;
        QString identifier;
        QHash<QString, QString> ids{};
    };
    /// One value for games and the same for the editor.
    using Pair = std::pair<QJsonValue, QJsonValue>;

    FieldKind itemKindOf(const Value& value, bool isDeclared) const;
    std::optional<Pair> storedItem(const Value& value, FieldKind kind, PointGrid grid) const;
    std::optional<Pair> storedText(const Value& value) const;
    std::optional<Pair> storedReference(const Value& value) const;
    Pair storedPoint(QPointF point, PointGrid grid) const;

    Naming& m_naming;
    std::map<const EnumType*, EnumNames> m_enums;
};

} // namespace tilewright::ldtk
