#pragma once

#include "core/base/task.h"
#include "core/formats/native/stored_fields.h"

#include <QJsonArray>

namespace tilewright::native {

/// Reads JSON values as `Fields` describes them. Errors name the place, as in "layers.2.opacity".
class FieldReader {
public:
    /// Paths are taken as relative to `file`.
    FieldReader(QString file, Task& task) : m_file(std::move(file)), m_task(task) {}

    /// While it lives, messages name this member or item.
    class Step {
    public:
        Step(FieldReader& reader, const QString& key) : m_place(reader.m_place) {
            m_place.append(key);
        }
        ~Step() { m_place.removeLast(); }
        Q_DISABLE_COPY_MOVE(Step)

    private:
        QStringList& m_place;
    };

    /// Removes the members that it reads from `json`.
    template <HasFields T>
    [[nodiscard]] Result<void> take(QJsonObject& json, T& object) {
        Result<void> outcome;
        Fields<T>::each([&](const char* key, auto member, FieldRule rule) {
            const QJsonValue value = json.take(QLatin1String(key));
            if (outcome && (rule.required || !value.isUndefined())) {
                const Step step(*this, key);
                outcome = read(value, object.*member, rule);
            }
        });
        return outcome;
    }

    template <HasFields T>
    [[nodiscard]] Result<void> read(const QJsonValue& value, T& object, FieldRule = {}) {
        TW_ASSIGN(QJsonObject json, objectIn(value));
        TW_TRY(take(json, object));
        warnOfUnread(json);
        return {};
    }

    template <typename T>
    [[nodiscard]] Result<void> read(const QJsonValue& value, QList<T>& list, FieldRule rule = {}) {
        TW_ASSIGN(const QJsonArray items, arrayIn(value));
        for (qsizetype index = 0; index < items.size(); ++index) {
            const Step step(*this, QString::number(index));
            TW_TRY(read(items[index], list.emplace_back(), rule));
        }
        return {};
    }

    [[nodiscard]] Result<QJsonObject> objectIn(const QJsonValue& value) const;
    [[nodiscard]] Result<QJsonArray> arrayIn(const QJsonValue& value) const;
    [[nodiscard]] Result<QString> textIn(const QJsonValue& value) const;
    [[nodiscard]] Result<int> choiceIn(const QJsonValue& value, const QStringList& choices) const;
    [[nodiscard]] tl::unexpected<Error> refuse(const QString& cause) const;
    void warn(const QString& text) const;
    void warnOfUnread(const QJsonObject& json) const;

    const QString& file() const { return m_file; }
    Task& task() const { return m_task; }

private:
    template <Numeric T>
    Result<void> read(const QJsonValue& value, T& number, FieldRule rule) {
        TW_ASSIGN(const double found, numberIn(value, rule, !std::is_floating_point_v<T>));
        if constexpr (std::is_enum_v<T>)
            number = static_cast<T>(static_cast<std::underlying_type_t<T>>(found));
        else
            number = static_cast<T>(found);
        return {};
    }
    template <NamedEnum T>
    Result<void> read(const QJsonValue& value, T& chosen, FieldRule) {
        TW_ASSIGN(const int index, choiceIn(value, namesOf<T>()));
        chosen = static_cast<T>(index);
        return {};
    }
    template <HasParts T>
    Result<void> read(const QJsonValue& value, T& whole, FieldRule rule) {
        auto parts = partsOf(whole);
        TW_TRY(checkPartCount(value, std::ssize(parts)));
        for (std::size_t index = 0; index < parts.size(); ++index)
            TW_TRY(read(value[static_cast<qsizetype>(index)], parts[index], rule));
        whole = std::apply([](auto... part) { return T{part...}; }, parts);
        return {};
    }
    template <typename T>
        requires(!std::is_same_v<T, QRgb>)
    Result<void> read(const QJsonValue& value, std::optional<T>& target, FieldRule rule) {
        target = T{};
        return read(value, *target, rule);
    }

    Result<double> numberIn(const QJsonValue& value, FieldRule rule, bool whole) const;
    Result<void> checkPartCount(const QJsonValue& value, qsizetype count) const;
    tl::unexpected<Error> expected(const QString& what) const;

    Result<void> read(const QJsonValue& value, bool& flag, FieldRule rule) const;
    Result<void> read(const QJsonValue& value, QString& text, FieldRule rule) const;
    Result<void> read(const QJsonValue& value, QByteArray& bytes, FieldRule rule) const;
    Result<void> read(const QJsonValue& value, QJsonObject& object, FieldRule rule) const;
    Result<void> read(const QJsonValue& value, std::optional<QRgb>& color, FieldRule rule) const;
    Result<void> read(const QJsonValue& value, Cell& tile, FieldRule rule) const;
    Result<void> read(const QJsonValue& value, QList<Cell>& row, FieldRule rule);
    Result<void> read(const QJsonValue& value, Property& property, FieldRule rule);
    Result<void> read(const QJsonValue& value, Value& custom, FieldRule rule);
    Result<void> read(const QJsonValue& value, QMap<TilePos, TileData>& tiles, FieldRule rule);
    static Result<void> read(const QJsonValue& value, QJsonValue& anything, FieldRule rule);

    QString m_file;
    Task& m_task;
    QStringList m_place;
};

} // namespace tilewright::native
