#include "core/automap/rules_file.h"

#include "core/base/tr.h"
#include "core/io/files.h"
#include "core/io/json.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace tilewright::automap {
namespace {

constexpr qint64 longestList = 4 << 20;

/// Lists that were written on Windows or macOS may spell a name in another case.
QString existingSpelling(const QString& path) {
    const QString other = QFileInfo::exists(path) ? path : pathInOtherCase(path);
    return other.isEmpty() ? path : other;
}

class RulesReader {
public:
    RulesReader(const QString& mapPath, Task& task)
        : m_mapName(QFileInfo(mapPath).fileName()), m_task(task) {}

    Result<QList<RuleMap>> read(const QString& path) {
        TW_TRY(readEntry(path, true));
        if (m_ruleMaps.isEmpty())
            m_task.warn(
                Tr::tr("“%1” lists no rules for this map.").arg(QFileInfo(path).fileName()));
        return m_ruleMaps;
    }

private:
    static bool isList(const QString& path) { return path.endsWith(u".txt", Qt::CaseInsensitive); }

    Result<void> readEntry(const QString& path, bool applies) {
        TW_TRY(m_task.advance(0));
        m_task.noteLinkedFile(path);
        if (isList(path))
            return readList(path, applies);
        if (!applies)
            return {};
        if (!m_read.contains(path)) {
            TW_ASSIGN(const RuleMap rules, readRuleMap(path, m_task));
            m_read.insert(path, rules);
        }
        m_ruleCount += m_ruleMaps.emplace_back(m_read.value(path)).rules.size();
        return {};
    }

    bool passesFilter(const QString& filter) const {
        return QRegularExpression::fromWildcard(filter, Qt::CaseInsensitive)
            .match(m_mapName)
            .hasMatch();
    }

    /// A filter lasts to the end of its own list, and holds in the lists that that includes.
    Result<void> readList(const QString& path, bool applies) {
        TW_ASSIGN(const QByteArray bytes, readFile(path, longestList));
        m_including.append(realPath(path));
        static const QRegularExpression lineEnd(QStringLiteral("\r\n?|\n"));
        int number = 0;
        for (const QString& whole : QTextStream(bytes).readAll().split(lineEnd)) {
            const QString line = whole.trimmed();
            ++number;
            if (line.isEmpty() || line.startsWith(u'#') || line.startsWith(u"//"))
                continue;
            if (line.startsWith(u"<<<<<<<"))
                return syntaxFailure(bytes, std::max<qsizetype>(0, bytes.indexOf("<<<<<<<")), {},
                                     path);
            if (line.startsWith(u'[') && line.endsWith(u']')) {
                applies = passesFilter(line.sliced(1).chopped(1).trimmed());
                continue;
            }
            const QString named = existingSpelling(pathFromStored(line, path));
            const auto refuse = [&](ErrorCode code, const QString& cause) {
                return fail(code, cause, path, number);
            };
            if (m_including.contains(realPath(named)))
                return refuse(ErrorCode::Malformed,
                              Tr::tr("“%1” includes itself. Remove this line.")
                                  .arg(QFileInfo(named).fileName()));
            if (applies && !QFileInfo(named).isFile())
                return refuse(ErrorCode::Io, Tr::tr("There is no file “%1”.").arg(line.left(200)));
            if (QFileInfo(named).isFile())
                TW_TRY(readEntry(named, applies));
            if (++m_fileCount > mostRuleFiles || m_ruleCount > mostRules)
                return refuse(ErrorCode::TooLarge,
                              Tr::tr("Automapping takes at most %1 files and %2 rules.")
                                  .arg(mostRuleFiles)
                                  .arg(mostRules));
        }
        m_including.removeLast();
        return {};
    }

    QString m_mapName;
    Task& m_task;
    QStringList m_including;
    QHash<QString, RuleMap> m_read;
    QList<RuleMap> m_ruleMaps;
    int m_fileCount = 0;
    qsizetype m_ruleCount = 0;
};

QString rulesNamedBy(const QString& project) {
    const auto parse = [&](const QByteArray& text) { return parseJson(text, project); };
    const QJsonDocument settings =
        readFile(project, longestList).and_then(parse).value_or(QJsonDocument());
    return pathFromStored(settings[u"automappingRulesFile"].toString(), project);
}

} // namespace

Result<QList<RuleMap>> readRules(const QString& path, const QString& mapPath, Task& task) {
    return RulesReader(mapPath, task).read(QFileInfo(path).absoluteFilePath());
}

QString rulesFileFor(const QString& mapPath) {
    if (mapPath.isEmpty())
        return {};
    QDir folder = QFileInfo(mapPath).absoluteDir();
    if (QString beside = existingSpelling(folder.filePath(QStringLiteral("rules.txt")));
        QFileInfo::exists(beside))
        return beside;
    do {
        for (const QString& project : folder.entryList({"*.tiled-project"}, QDir::Files)) {
            if (QString named = rulesNamedBy(folder.filePath(project)); !named.isEmpty())
                return named;
        }
    } while (!folder.isRoot() && folder.cdUp());
    return {};
}

} // namespace tilewright::automap
