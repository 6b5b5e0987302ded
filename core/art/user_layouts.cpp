#include "core/art/user_layouts.h"

#include "core/io/files.h"
#include "core/io/json.h"

#include <QCryptographicHash>
#include <QDir>

namespace tilewright {
namespace {

/// The name stays readable, and a hash keeps apart those that differ only in punctuation.
QString layoutFileName(const QString& name) {
    QString stem = name.left(40);
    for (QChar& letter : stem) {
        if (!letter.isLetterOrNumber())
            letter = u'_';
    }
    const QByteArray hash = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1);
    return stem + u'-' + QString::fromLatin1(hash.toHex().left(6)) + layoutFileSuffix;
}

} // namespace

Result<SheetLayout> readLayoutFile(const QString& path) {
    constexpr qint64 mostBytes = 1 << 20;
    TW_ASSIGN(const QByteArray text, readFile(path, mostBytes));
    TW_ASSIGN(const QJsonDocument document, parseJson(text, path));
    QJsonObject json = document.object();
    json["key"] = QFileInfo(path).completeBaseName() + layoutFileSuffix;
    return layoutFromJson(json).map_error([&](Error error) {
        error.file = path;
        return error;
    });
}

QList<SheetLayout> readLayoutFolder(const QString& folder, QList<Error>& problems) {
    QList<SheetLayout> layouts;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({u'*' + layoutFileSuffix}, QDir::Files, QDir::Name)) {
        if (const auto layout = readLayoutFile(file.filePath()))
            layouts.append(*layout);
        else
            problems.append(layout.error());
    }
    return layouts;
}

Result<SheetLayout> saveLayout(const SheetLayout& layout, const QString& folder) {
    QDir().mkpath(folder);
    const QString path = QDir(folder).filePath(layoutFileName(layout.name));
    QJsonObject json = layoutToJson(layout);
    TW_TRY(layoutFromJson(json));
    json.remove("key");
    TW_TRY(writeFile(path, QJsonDocument(json).toJson()));
    return readLayoutFile(path);
}

} // namespace tilewright
