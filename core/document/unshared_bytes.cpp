#include "core/document/unshared_bytes.h"

#include "core/model/fields.h"

#include <QJsonArray>

namespace tilewright {
namespace {

/// Each overload counts what `own` keeps on the heap, unless that is where `other` keeps its own.
struct HeapBytes {
    static std::size_t of(const QString& own, const QString& other) { return ofArray(own, other); }
    static std::size_t of(const QByteArray& own, const QByteArray& other) {
        return ofArray(own, other);
    }
    static std::size_t of(const QPolygonF& own, const QPolygonF& other) {
        return ofArray(own, other);
    }
    static std::size_t of(const CellGrid& own, const CellGrid& other) {
        return own.bytesBeyond(other);
    }

    // Qt does not show what JSON values share, so those that are equal are taken as shared.
    static std::size_t of(const QJsonObject& own, const QJsonObject& other) {
        if (own == other)
            return 0;
        std::size_t bytes = 0;
        for (auto member = own.begin(); member != own.end(); ++member)
            bytes += 2 * sizeof(QJsonValue) + member.key().size() +
                     of(QJsonValue(member.value()), other[member.key()]);
        return bytes;
    }
    static std::size_t of(const QJsonValue& own, const QJsonValue& other) {
        // Text lies within the object or array that holds it, and is copied along with that.
        if (!own.isArray())
            return own.toString().size() + of(own.toObject(), other.toObject());
        std::size_t bytes = 0;
        for (const QJsonValue item : own == other ? QJsonArray() : own.toArray())
            bytes += sizeof(QJsonValue) + of(item, {});
        return bytes;
    }

    template <typename Item>
    static std::size_t of(const QList<Item>& own, const QList<Item>& other) {
        std::size_t bytes = ofArray(own, other);
        if (bytes == 0 || std::is_trivially_copyable_v<Item>)
            return bytes;
        const Item none{};
        QHash<qint64, const Item*> twins;
        for (qsizetype index = 0; index < own.size(); ++index) {
            const Item* twin = index < other.size() ? &other[index] : &none;
            if constexpr (requires { static_cast<qint64>(twin->id); }) {
                if (twin->id != own[index].id) {
                    for (qsizetype at = twins.isEmpty() ? 0 : other.size(); at < other.size(); ++at)
                        twins.insert(static_cast<qint64>(other[at].id), &other[at]);
                    twin = twins.value(static_cast<qint64>(own[index].id), &none);
                }
            }
            bytes += of(own[index], *twin);
        }
        return bytes;
    }

    template <typename Key, typename Item>
    static std::size_t of(const QMap<Key, Item>& own, const QMap<Key, Item>& other) {
        constexpr std::size_t nodeBytes = 4 * sizeof(void*) + sizeof(Key) + sizeof(Item);
        if (own.isEmpty() || own.isSharedWith(other))
            return 0;
        std::size_t bytes = own.size() * nodeBytes;
        for (auto entry = own.begin(); entry != own.end(); ++entry)
            bytes += of(entry.value(), other.value(entry.key()));
        return bytes;
    }

    template <typename Item>
    static std::size_t of(const std::optional<Item>& own, const std::optional<Item>& other) {
        return own ? of(*own, other.value_or(Item{})) : 0;
    }

    template <typename... Kinds>
    static std::size_t of(const std::variant<Kinds...>& own, const std::variant<Kinds...>& other) {
        return std::visit(
            [&]<typename Kind>(const Kind& held) {
                const Kind* twin = std::get_if<Kind>(&other);
                return twin ? of(held, *twin) : of(held, Kind{});
            },
            own);
    }

    template <typename T>
    static std::size_t of(const T& own, const T& other) {
        std::size_t bytes = 0;
        if constexpr (HasFields<T>)
            Fields<T>::each([&](const char*, auto member, FieldRule) {
                bytes += of(own.*member, other.*member);
            });
        // What files hold in another form than as fields.
        if constexpr (std::is_same_v<T, Map>)
            bytes += of(own.layers, other.layers);
        else if constexpr (std::is_same_v<T, Layer>)
            bytes += of(own.content, other.content);
        else if constexpr (std::is_same_v<T, GridLayer>)
            bytes += of(own.cells, other.cells);
        else if constexpr (std::is_same_v<T, ObjectLayer>)
            bytes += of(own.objects, other.objects);
        else if constexpr (std::is_same_v<T, Property>)
            bytes += of(own.name, other.name) + of(own.value.data, other.value.data);
        else if constexpr (std::is_same_v<T, Value>)
            bytes += of(own.data, other.data);
        return bytes;
    }

    template <typename Array>
    static std::size_t ofArray(const Array& own, const Array& other) {
        return own.constData() == other.constData()
                   ? 0
                   : own.capacity() * sizeof(typename Array::value_type);
    }
};

} // namespace

std::size_t unsharedBytes(const Map& own, const Map& other) {
    return HeapBytes::of(own, other);
}

} // namespace tilewright
