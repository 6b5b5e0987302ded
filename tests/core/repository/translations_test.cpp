#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tilewright {
namespace {

struct TranslatedText {
    QString context;
    QString source;
    QString translation;
    bool isFinished = false;
};

QList<TranslatedText> readCatalogue(const QByteArray& bytes) {
    QList<TranslatedText> texts;
    TranslatedText text;
    for (QXmlStreamReader xml(bytes); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            text.context = xml.readElementText();
        } else if (xml.name() == u"source") {
            text.source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            text.isFinished = !xml.attributes().hasAttribute("type");
            text.translation = xml.readElementText();
            texts.append(text);
        }
    }
    return texts;
}

/// What a translation must keep: placeholders, a mnemonic, and the ellipsis that promises a dialog.
QStringList marksIn(const QString& text) {
    static const QRegularExpression mark(QStringLiteral(R"(%L?[\dn]|&(?=\w)|…$)"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks.append(match.captured());
    marks.sort();
    return marks;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextIsTranslated_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("German") << "tilewright_de.ts";
        QTest::newRow("Chinese") << "tilewright_zh_CN.ts";
    }

    void everyTextIsTranslated() {
        TW_REQUIRE_PROGRAM("qmake6");
        QFETCH(const QString, name);
        const ScratchFolder folder;
        QVERIFY(QFile::copy(sourcePath("resources/translations/" + name), folder.path(name)));
        const ProgramRun update =
            runProgram(sourcePath("resources/scripts/translations"), {folder.path(name)});
        QVERIFY2(update.exitCode == 0, update.errors.constData());

        QStringList faults;
        QStringList sources;
        for (const TranslatedText& text : readCatalogue(folder.bytes(name))) {
            sources.append(text.source);
            if (text.context != "Tilewright")
                faults.append("Not in Tr's context: " + text.source);
            else if (!text.isFinished || text.translation.isEmpty())
                faults.append("Not translated: " + text.source);
            else if (marksIn(text.translation) != marksIn(text.source))
                faults.append("Placeholders or marks differ: " + text.source);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        // One each from the editor, the core, the layout table and a sample.
        for (const char* source : {"&File", "Cancelled.", "Nine-slice", "Houses and props"})
            QVERIFY2(sources.contains(source), source);
    }
};

TW_REGISTER_TEST(TranslationsTest)

} // namespace tilewright

#include "translations_test.moc"
