#include "core/io/files.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tilewright {
namespace {

/// What each folder may use, and so also whatever those may use, from the architecture page.
const QMap<QString, QStringList>& directUses() {
    static const QMap<QString, QStringList> uses = [] {
        const QRegularExpression row(R"(^\| (`(?:core|app)/[^|]+) \|[^|]+\|([^|]*)\|$)",
                                     QRegularExpression::MultilineOption);
        const QString page =
            QString::fromUtf8(readFile(sourcePath("resources/docs/architecture.md")).value());
        QMap<QString, QStringList> table;
        QStringList folders;
        for (const QRegularExpressionMatch& match : row.globalMatch(page)) {
            QStringList used = match.captured(2).trimmed().split(", ", Qt::SkipEmptyParts);
            if (used == QStringList{"the features"})
                used = folders;
            for (QString& name : used)
                name = name.contains(u'/') ? name : "core/" + name;
            folders = match.captured(1).remove(u'`').split(", ");
            for (const QString& folder : std::as_const(folders))
                table[folder] = used;
        }
        return table;
    }();
    return uses;
}

bool mayUse(const QString& user, const QString& used) {
    return user == used || std::ranges::any_of(directUses().value(user), [&](const QString& next) {
               return mayUse(next, used);
           });
}

bool mayInclude(const QString& folder, const QString& header, bool quoted) {
    if (folder == "core/autotile")
        return !header.contains(u'/') && !header.startsWith(u'Q');
    if (quoted)
        return header.endsWith(".moc") || mayUse(folder, header.section(u'/', 0, 1));
    return true;
}

} // namespace

class IncludeRulesTest : public QObject {
    Q_OBJECT

private slots:
    void everyFolderIncludesOnlyWhatItMay() {
        const QRegularExpression include("^#include ([\"<])(.+)[\">]",
                                         QRegularExpression::MultilineOption);
        const QDir root(sourcePath("."));
        QStringList breaches;
        QSet<QString> folders;
        for (const char* top : {"core", "app"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QString name = root.relativeFilePath(file.fileName());
                const QString folder = name.section(u'/', 0, 1);
                folders.insert(folder);
                for (const QRegularExpressionMatch& match :
                     include.globalMatch(QString::fromUtf8(file.readAll()))) {
                    if (!mayInclude(folder, match.captured(2), match.captured(1) == u'"'))
                        breaches.append(name + " includes " + match.captured(2));
                }
            }
        }
        QVERIFY2(breaches.isEmpty(), qPrintable(breaches.join(u'\n')));
        QCOMPARE(folders, QSet(directUses().keyBegin(), directUses().keyEnd()));
    }

    void onlyItsOwnFormatReadsAForeignKey() {
        const QRegularExpression reading(
            R"(\bforeign(\[|\.(value|contains|insert|take|size|keys)\())");
        const QDir root(sourcePath("."));
        QSet<QString> readers;
        for (const char* top : {"core", "app"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString name = root.relativeFilePath(files.next());
                const QString text = QString::fromUtf8(readFile(files.filePath()).value());
                if (text.contains(reading))
                    readers.insert(name.section(u'/', 0, 2));
                QVERIFY2(name.startsWith("core/formats/rpgmaker/") || !text.contains("makerKey"),
                         qPrintable(name));
                QVERIFY2(name.startsWith("core/formats/tiled/") || !text.contains("tiled::keptIn"),
                         qPrintable(name));
            }
        }
        QCOMPARE(readers, (QSet<QString>{"core/formats/ldtk", "core/formats/rpgmaker",
                                         "core/formats/tiled"}));
    }

    void theRulesForbidWhatTheyShould() {
        QVERIFY(mayInclude("core/tools", "core/base/result.h", true));
        QVERIFY(!mayInclude("core/model", "core/document/document.h", true));
        QVERIFY(!mayInclude("app/tools", "app/canvas/map_canvas.h", true));
        QVERIFY(!mayInclude("core/autotile", "QString", false));
    }
};

TW_REGISTER_TEST(IncludeRulesTest)

} // namespace tilewright

#include "include_rules_test.moc"
