#include "core/formats/rpgmaker/origin.h"

#include "core/formats/rpgmaker/conventions.h"
#include "core/io/compression.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace tilewright::rpgmaker {

Result<Origin> Origin::of(const Map& map, const QString& file) {
    const QJsonValue stored = map.foreign[makerKey];
    Origin origin{*makerOf(map)};
    TW_ASSIGN(origin.bytes, unpacked(stored[u"file"], file));
    for (const auto& value : stored[u"blank"].toArray())
        origin.blankValues.append(value.toInt());
    return origin;
}

void Origin::storeIn(Map& map) const {
    QJsonArray blank;
    for (const int value : blankValues)
        blank.append(value);
    map.foreign[makerKey] =
        QJsonObject{{"format", factsOf(maker).key}, {"file", packed(bytes)}, {"blank", blank}};
    map.conventions = makerConventionsFor(map);
}

QString Origin::fingerprint() const {
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).first(6).toHex());
}

bool haveSameOrigin(const Map& one, const Map& other) {
    return one.foreign[makerKey][u"file"] == other.foreign[makerKey][u"file"];
}

void setMakerField(Map& map, QLatin1String key, const QJsonValue& value) {
    QJsonObject fields = map.foreign.value(makerKey).toObject();
    fields[key] = value;
    map.foreign[makerKey] = fields;
}

QString packed(const QByteArray& bytes) {
    return QString::fromLatin1(compress(bytes, Compression::Zstd).toBase64());
}

Result<QByteArray> unpacked(const QJsonValue& field, const QString& file) {
    return decompress(QByteArray::fromBase64(field.toString().toLatin1()), Compression::Zstd,
                      maxDataFileBytes, file);
}

std::optional<Maker> makerWithKey(const QString& key) {
    for (const Maker maker : allMakers) {
        if (factsOf(maker).key == key)
            return maker;
    }
    return std::nullopt;
}

std::optional<Maker> makerOf(const Map& map) {
    return makerWithKey(map.foreign[makerKey][u"format"].toString());
}

bool cameFrom(const Map& map, Maker maker) {
    const std::optional<Maker> own = makerOf(map);
    return own && shareMapFiles(*own, maker);
}

} // namespace tilewright::rpgmaker
