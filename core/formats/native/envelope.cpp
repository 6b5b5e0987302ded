#include "core/formats/native/envelope.h"

#include "core/base/tr.h"
#include "core/io/json.h"

#include <QJsonArray>

namespace tilewright::native {

QByteArrayList envelopeMembers(const char* formatName, int version) {
    return {R"("format": ")" + QByteArray(formatName) + '"',
            R"("version": )" + QByteArray::number(version)};
}

Result<QJsonObject> openEnvelope(const QByteArray& text, const char* formatName,
                                 const QString& file, int newest) {
    TW_ASSIGN(QJsonObject json, parseJson(text, file).map(&QJsonDocument::object));
    const qint64 version = json.take(u"version").toInteger();
    if (json.take(u"format") != formatName || version < 1)
        return fail(ErrorCode::Malformed,
                    Tr::tr("It does not name “%1” as its format, with a version.").arg(formatName),
                    file);
    if (version > newest)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("It has format version %1, and this Tilewright reads up to version %2. "
                           "Use a newer Tilewright.")
                        .arg(version)
                        .arg(newest),
                    file);
    json.remove(u"$schema");
    // A single export is stored as version 1 has it.
    if (formatName == QByteArrayView(mapFormatName) && json.contains(u"export")) {
        QJsonArray exports = json.value(u"exports").toArray();
        exports.prepend(json.take(u"export"));
        json.insert(u"exports", exports);
    }
    return json;
}

} // namespace tilewright::native
