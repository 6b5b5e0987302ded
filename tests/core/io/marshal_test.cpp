#include "core/io/marshal/document.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace tilewright {
namespace {

QByteArray rubyOutput(const QString& script, const QByteArray& input = {}) {
    const ProgramRun run =
        runProgram("ruby", {"-e", "# encoding: utf-8\n$stdout.binmode; " + script}, {}, input);
    return run.output + run.errors;
}

/// Every tag that Ruby writes for data, with links to objects on both sides of each odd one.
constexpr const char* dumpOfEverything = R"(
    Pair = Struct.new(:a, :b); class Text < String; end; module Extra; end
    class Packed; def _dump(_) = 'é'.encode('ISO-8859-1'); end
    class Boxed; def marshal_dump = [1]; end
    class Plain; def initialize; @name = 'x'.b; @self = self; end; end
    values = [1.5, 2**70, -2**70, 'é', 'é'.encode('ISO-8859-1'), /a/i, :é, :a, Hash.new(3), {1 => 2},
              Pair.new(1, :a), Text.new('t'), [].extend(Extra), Packed.new, Boxed.new, Plain.new,
              String, Extra, nil, true, false]
    numbers = [0, 1, 122, 123, 255, 256, 65535, 65536, 2**30 - 1].flat_map { [_1, -_1, -_1 - 1] }
    print Marshal.dump([numbers, values, values.reverse]))";

} // namespace

class MarshalTest : public QObject {
    Q_OBJECT

private slots:
    void whatRubyDumpsIsRewrittenExactlyAndLinksNameTheSameValues() {
        TW_REQUIRE_PROGRAM("ruby");
        const QByteArray bytes = rubyOutput(dumpOfEverything);
        const auto document = marshal::Document::read(bytes, {});
        TW_VERIFY_OK(document);
        QCOMPARE(document->write().value(), bytes);
        const auto& parts = document->root()->items;
        const QList<qint64> magnitudes{0, 1, 122, 123, 255, 256, 65535, 65536, (1 << 30) - 1};
        for (int index = 0; index < magnitudes.size(); ++index) {
            QCOMPARE(parts[0]->items[3 * index]->number, magnitudes[index]);
            QCOMPARE(parts[0]->items[3 * index + 2]->number, -magnitudes[index] - 1);
        }
        for (int index = 0; index < 18; ++index)
            QCOMPARE(parts[2]->items[20 - index], parts[1]->items[index]);
    }

    void everyTruncationIsRefused() {
        TW_REQUIRE_PROGRAM("ruby");
        const QByteArray bytes = rubyOutput(dumpOfEverything);
        for (int size = 0; size < bytes.size(); ++size)
            QVERIFY(!marshal::Document::read(bytes.first(size), {}));
        QVERIFY(!marshal::Document::read(bytes + '0', {}));
    }

    void removingAndCopyingRenumberLinks() {
        TW_REQUIRE_PROGRAM("ruby");
        auto document = marshal::Document::read(
            rubyOutput("a = 'a'; b = 'b'; print Marshal.dump([[:k, a, b], [:k, b, b], a])"), {});
        auto& items = document->root()->items;
        items.erase(items.begin());
        items.push_back(document->copyOf(*items[0]).value());
        QCOMPARE(document->write().value(),
                 rubyOutput("b = 'b'; c = 'b'; print Marshal.dump([[:k, b, b], 'a', [:k, c, c]])"));
    }

    void anotherWritersLongNumbersAndRepeatedSymbolsStay() {
        const QByteArray bytes = QByteArray::fromHex("04085b09 690407000000 6905 3a0661 3a0661");
        const auto document = marshal::Document::read(bytes, {});
        TW_VERIFY_OK(document);
        QCOMPARE(document->root()->items[0]->number, 7);
        QCOMPARE(document->write().value(), bytes);
    }

    void claimsBeyondTheFileOrTheLimitsAreRefused() {
        for (const char* hex : {"04085b04ffffff3f", "04082204ffffff3f", "04085bfa", "04084006",
                                "04083b00", "04086f690600", "0408494949", "0408ff", "040930"}) {
            const auto document = marshal::Document::read(QByteArray::fromHex(hex), "x.rxdata");
            QVERIFY2(!document, hex);
            QCOMPARE(document.error().file, "x.rxdata");
        }
        const auto nested = [](int depth) {
            return marshal::Document::read("\x04\x08" + QByteArray("[\x06").repeated(depth) + '0',
                                           {});
        };
        TW_VERIFY_OK(nested(256));
        QCOMPARE(nested(100000).error().code, ErrorCode::TooLarge);
    }
};

TW_REGISTER_TEST(MarshalTest)

} // namespace tilewright

#include "marshal_test.moc"
