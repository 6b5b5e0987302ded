#include "core/io/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace tilewright {
namespace {

QStringList manualPagePaths() {
    QStringList paths{sourcePath("README.md")};
    for (const QFileInfo& page : QDir(sourcePath("resources/docs")).entryInfoList({"*.md"}))
        paths.append(page.filePath());
    return paths;
}

/// The first group of each match in a page, outside its code blocks.
QStringList capturesInPage(const QString& page, const QString& pattern) {
    static const QRegularExpression codeBlock("(?s)```.*?```");
    const QString prose = QString::fromUtf8(readFile(page).value_or("")).remove(codeBlock);
    QStringList captures;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(prose))
        captures.append(match.captured(1));
    return captures;
}

QList<QUrl> localLinksOf(const QString& page) {
    QList<QUrl> links;
    for (const QString& target : capturesInPage(page, R"(\]\(([^)\s]+)\))")) {
        const QUrl url = QUrl::fromLocalFile(QDir::cleanPath(page)).resolved(QUrl(target));
        if (url.isLocalFile())
            links.append(url);
    }
    return links;
}

QStringList anchorsOf(const QString& page) {
    static const QRegularExpression punctuation(R"([^\w -])");
    QStringList anchors;
    for (const QString& heading : capturesInPage(page, "(?m)^#+ (.+)$"))
        anchors.append(heading.toLower().remove(punctuation).replace(u' ', u'-'));
    return anchors;
}

} // namespace

class ManualLinksTest : public QObject {
    Q_OBJECT

private slots:
    void everyLinkAndPictureExists() {
        QStringList broken;
        for (const QString& page : manualPagePaths()) {
            for (const QUrl& link : localLinksOf(page)) {
                const QString file = link.toLocalFile();
                if (!QFileInfo::exists(file) ||
                    (link.hasFragment() && !anchorsOf(file).contains(link.fragment())))
                    broken.append(QFileInfo(page).fileName() + ": " + link.toString());
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
    }

    void everyPageAndPictureIsLinkedTo() {
        QStringList linked;
        for (const QString& page : manualPagePaths()) {
            for (const QUrl& link : localLinksOf(page))
                linked.append(link.fileName());
        }
        const QStringList names = QDir(sourcePath("resources/docs")).entryList({"*.md"}) +
                                  QDir(sourcePath("resources/docs/images")).entryList(QDir::Files);
        QVERIFY(names.contains("editor.png"));
        for (const QString& name : names)
            QVERIFY2(linked.contains(name), qPrintable(name));
    }
};

TW_REGISTER_TEST(ManualLinksTest)

} // namespace tilewright

#include "manual_links_test.moc"
