#include "core/formats/rpgmaker/origin.h"

#include "core/formats/rpgmaker/conventions.h"
#include "core/io/compression.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace tilewright::rpgmaker {

Result<Origin> Origin::of(const Map& map, const QString& file) {
    const QJsonValue stored = map.foreign[makerKey];
    Origin origin{*makerOf(map)};
    TW_ASSIGN(origin.bytes,
              decompress(QByteArray::fromBase64(stored[u"file"].toString().toLatin1()),
                         Compression::Zstd, maxDataFileBytes, file));
    for (const auto& value : stored[u"blank"].toArray())
        origin.blankValues.append(value.toInt());
    return origin;
}

void Origin::storeIn(Map& map) const {
    QJsonArray blank;
    for (const int value : blankValues)
        blank.append(value);
    map.foreign[makerKey] =
        QJsonObject{{"format", factsOf(maker).key},
                    {"file", QString::fromLatin1(compress(bytes, Compression::Zstd).toBase64())},
                    {"blank", blank}};
    map.conventions = makerConventionsFor(map);
}

QString Origin::fingerprint() const {
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).first(6).toHex());
}

std::optional<Maker> makerOf(const Map& map) {
    const QString key = map.foreign[makerKey][u"format"].toString();
    for (const Maker maker : allMakers) {
        if (factsOf(maker).key == key)
            return maker;
    }
    return std::nullopt;
}

bool cameFrom(const Map& map, Maker maker) {
    const std::optional<Maker> own = makerOf(map);
    return own && shareMapFiles(*own, maker);
}

} // namespace tilewright::rpgmaker
