#include "core/formats/worlds/ledger.h"

#include "core/io/files.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

namespace tilewright {
namespace {

/// They tell of changes, and guard against no forgery.
constexpr auto digestAlgorithm = QCryptographicHash::Md5;

QString digestText(const QByteArray& hash) {
    return QString::fromLatin1(hash.toHex().left(20));
}

QStringList textsIn(const QJsonValue& json) {
    QStringList texts;
    for (const QJsonValue item : json.toArray())
        texts.append(item.toString());
    return texts;
}

} // namespace

// The file is a line with the digest of the rest, which is JSON.

ExportLedger ExportLedger::read(const QString& path) {
    const QByteArray text = readFile(path).value_or(QByteArray()).replace("\r\n", "\n");
    const qsizetype start = text.indexOf('\n') + 1;
    ExportLedger ledger;
    if (start == 0 ||
        text.first(start - 1) != digestOf(QByteArrayView(text).sliced(start)).toLatin1())
        return ledger;
    const QJsonDocument json = QJsonDocument::fromJson(text.sliced(start));
    for (const QJsonValue row : json["sources"].toArray())
        ledger.sources[row[0].toString()] = {
            textsIn(row[1]),   row[2].toString(), row[3].toString(), row[4].toString(),
            row[5].toString(), row[6].toInt(),    textsIn(row[7]),   row[8].toString()};
    for (const QJsonValue row : json["parts"].toArray())
        ledger.parts[row[0].toString()] = {row[1].toString(), textsIn(row[2]), textsIn(row[3])};
    for (const QJsonValue row : json["written"].toArray())
        ledger.written[row[0].toString()] = row[1].toString();
    ledger.notes = json["notes"].toObject();
    return ledger;
}

Result<void> ExportLedger::write(const QString& path) const {
    const auto list = QJsonArray::fromStringList;
    QJsonArray sourceRows;
    QJsonArray partRows;
    QJsonArray fileRows;
    for (const auto [key, source] : sources.asKeyValueRange())
        sourceRows.append(QJsonArray{key, list(source.files), source.version, source.art,
                                     source.tilesetFile, source.rim, source.reach,
                                     list(source.linkedMaps), source.lattice});
    for (const auto [key, part] : parts.asKeyValueRange())
        partRows.append(QJsonArray{key, part.digest, list(part.files), list(part.warnings)});
    for (const auto [file, digest] : written.asKeyValueRange())
        fileRows.append(QJsonArray{file, digest});
    const QByteArray text = QJsonDocument(QJsonObject{{"sources", sourceRows},
                                                      {"parts", partRows},
                                                      {"written", fileRows},
                                                      {"notes", notes}})
                                .toJson(QJsonDocument::Compact) +
                            '\n';
    return writeFile(path, digestOf(text).toLatin1() + '\n' + text);
}

QString digestOf(QByteArrayView bytes) {
    return digestText(QCryptographicHash::hash(bytes, digestAlgorithm));
}

QString digestOf(const QStringList& texts) {
    return digestOf(texts.join(u'\n').toUtf8());
}

QString FileDigests::of(const QString& path) {
    if (const auto known = m_known.constFind(path); known != m_known.cend())
        return *known;
    QCryptographicHash hash(digestAlgorithm);
    const auto file = openFile(path);
    return m_known[path] =
               file && hash.addData(file->get()) ? digestText(hash.result()) : QString();
}

void FileDigests::markUnsaved(const QString& path) {
    m_known[path] = QUuid::createUuid().toString();
}

} // namespace tilewright
