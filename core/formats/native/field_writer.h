#pragma once

#include "core/formats/native/fields.h"

namespace tilewright::native {

/// Spells values as JSON, members in the order of `Fields`. It refuses what the reader would.
class FieldWriter {
public:
    /// Paths are made relative to `file`.
    explicit FieldWriter(QString file) : m_file(std::move(file)) {}

    /// Each is `"key": value`.
    template <HasFields T>
    QByteArrayList members(const T& object) {
        const T defaults{};
        QByteArrayList list;
        Fields<T>::each([&](const char* key, auto member, FieldRule rule) {
            m_key = key;
            if (rule.required || object.*member != defaults.*member)
                list.append('"' + QByteArray(key) + "\": " + spell(object.*member, rule));
        });
        return list;
    }

    template <HasFields T>
    QByteArray spell(const T& object, FieldRule = {}) {
        return enclose('{', members(object), '}', false);
    }

    /// The first value that could not be written.
    [[nodiscard]] Result<void> outcome() const { return m_outcome; }

    /// On one line, unless asked otherwise or an item has several.
    static QByteArray enclose(char open, const QByteArrayList& items, char close, bool oneALine);

private:
    template <Numeric T>
    QByteArray spell(T number, FieldRule rule) {
        return spellNumber(static_cast<double>(number), rule);
    }
    template <NamedEnum T>
    QByteArray spell(T value, FieldRule) {
        return spell(nameOf(value), {});
    }
    template <HasParts T>
    QByteArray spell(T value, FieldRule rule) {
        return spellItems(partsOf(value), rule);
    }
    template <typename T>
    QByteArray spell(const QList<T>& list, FieldRule rule) {
        return spellItems(list, rule);
    }
    template <typename T>
    QByteArray spell(const std::optional<T>& value, FieldRule rule) {
        return value ? spell(*value, rule) : "null";
    }
    QByteArray spellItems(const auto& items, FieldRule rule) {
        QByteArrayList texts;
        for (const auto& item : items)
            texts.append(spell(item, rule));
        return enclose('[', texts, ']', rule.oneItemALine);
    }

    QByteArray spellNumber(double number, FieldRule rule);
    QByteArray spell(const QString& text, FieldRule rule);
    QByteArray spell(const Property& property, FieldRule rule);
    QByteArray spell(const QMap<TilePos, TileData>& tiles, FieldRule rule);
    static QByteArray spell(bool flag, FieldRule rule);
    static QByteArray spell(const QByteArray& bytes, FieldRule rule);
    static QByteArray spell(const QJsonValue& value, FieldRule rule);
    static QByteArray spell(const std::optional<QRgb>& color, FieldRule rule);
    static QByteArray spell(Cell tile, FieldRule rule);

    QString m_file;
    const char* m_key = "";
    Result<void> m_outcome;
};

} // namespace tilewright::native
