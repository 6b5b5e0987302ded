#include "core/formats/exporting/export_names.h"

#include "core/formats/exporting/shared_images.h"

#include <QDir>
#include <QRegularExpression>

namespace tilewright {

QString fileKey(const char* kind, int number, const QString& name) {
    constexpr int longestName = 24;
    static const QRegularExpression unsafe(QStringLiteral("[^a-z0-9]+"));
    QStringList words = name.left(longestName).toLower().split(unsafe, Qt::SkipEmptyParts);
    words.prepend(QLatin1String(kind) + QString::number(number));
    return words.join(u'-');
}

QString companionPath(const QString& exportPath, const QString& key, const QString& extension) {
    if (isSharedKey(key))
        return QFileInfo(exportPath).dir().filePath(key + u'.' + extension);
    return exportPath + u'.' + key + u'.' + extension;
}

QString asciiIdentifier(const QString& text, const QString& fallback) {
    static const QRegularExpression others(QStringLiteral("[^A-Za-z0-9]+"));
    const QString kept = text.split(others, Qt::SkipEmptyParts).join(u'_');
    if (kept.isEmpty())
        return fallback;
    return kept.front().isDigit() ? u'_' + kept : kept;
}

QString UniqueNames::take(const QString& wanted) {
    QString name = wanted;
    while (m_taken.contains(name.toCaseFolded()))
        name = wanted + u'_' + QString::number(++m_lastSuffix[wanted] + 1);
    m_taken.insert(name.toCaseFolded());
    return name;
}

} // namespace tilewright
