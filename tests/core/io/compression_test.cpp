#include "core/io/compression.h"
#include "tests/support/suite.h"

namespace tilewright {

class CompressionTest : public QObject {
    Q_OBJECT

    static constexpr std::array methods{Compression::Zlib, Compression::Gzip, Compression::Zstd};
    const QByteArray m_text = QByteArray("grass, sand and water; ").repeated(500);

private slots:
    void givesBackWhatWasPacked() {
        for (const Compression method : methods) {
            for (const QByteArray& bytes : {m_text, QByteArray(), QByteArray(8 << 20, '\0')}) {
                const QByteArray packed = compress(bytes, method);
                QCOMPARE(decompress(packed, method, bytes.size()).value(), bytes);
                QCOMPARE(decompress(packed, method, limits::fileBytes).value(), bytes);
            }
        }
    }

    void readsZlibFromQt() {
        constexpr int lengthPrefix = 4;
        const QByteArray packed = qCompress(m_text).sliced(lengthPrefix);
        QCOMPARE(decompress(packed, Compression::Zlib, m_text.size()).value(), m_text);
    }

    void refusesOneByteTooMany() {
        for (const Compression method : methods) {
            const auto result = decompress(compress(m_text, method), method, m_text.size() - 1);
            QVERIFY(!result);
            QCOMPARE(result.error().code, ErrorCode::TooLarge);
        }
    }

    void refusesEveryTruncation() {
        for (const Compression method : methods) {
            const QByteArray packed = compress(m_text, method);
            for (qsizetype size = 0; size < packed.size(); ++size) {
                const auto result = decompress(packed.first(size), method, m_text.size(), "a.tmx");
                QVERIFY(!result);
                QCOMPARE(result.error().file, "a.tmx");
            }
        }
    }
};

TW_REGISTER_TEST(CompressionTest)

} // namespace tilewright

#include "compression_test.moc"
