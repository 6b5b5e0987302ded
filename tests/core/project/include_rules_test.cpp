#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tilewright {
namespace {

/// What each folder may use, and so also whatever those may use. The manual's architecture page
/// describes the same.
const QMap<QString, QStringList>& directUses() {
    static const QMap<QString, QStringList> uses = [] {
        QMap<QString, QStringList> table{
            {"core/base", {}},
            {"core/autotile", {}},
            {"core/grid", {"core/base"}},
            {"core/io", {"core/base"}},
            {"core/generate", {"core/grid"}},
            {"core/model", {"core/grid", "core/autotile"}},
            {"core/sheet", {"core/model", "core/io"}},
            {"core/edit", {"core/model"}},
            {"core/starter", {"core/edit"}},
            {"core/tools", {"core/edit", "core/sheet"}},
            {"core/render", {"core/sheet"}},
            {"core/formats", {"core/render"}},
            {"core/jobs", {"core/edit", "core/formats"}},
            {"app/cli", {"core/jobs", "core/generate", "core/starter", "core/tools"}},
            {"app/state", {"core/jobs", "core/generate", "core/starter", "core/tools"}},
            {"app/widgets", {"core/sheet"}}};
        for (const char* feature :
             {"app/canvas", "app/export", "app/files", "app/help", "app/import", "app/maps",
              "app/panels", "app/preferences", "app/properties", "app/rpgmaker", "app/tools"}) {
            table[feature] = {"app/state", "app/widgets"};
            table["app/window"].append(feature);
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

    void theRulesForbidWhatTheyShould() {
        QVERIFY(mayInclude("core/tools", "core/base/result.h", true));
        QVERIFY(!mayInclude("core/model", "core/edit/document.h", true));
        QVERIFY(!mayInclude("app/tools", "app/canvas/map_canvas.h", true));
        QVERIFY(!mayInclude("core/autotile", "QString", false));
    }
};

TW_REGISTER_TEST(IncludeRulesTest)

} // namespace tilewright

#include "include_rules_test.moc"
