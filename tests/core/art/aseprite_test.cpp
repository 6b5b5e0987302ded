#include "core/art/sheet_image.h"
#include "core/formats/grid/grid_reader.h"
#include "tests/support/aseprite_file.h"
#include "tests/support/image_difference.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace tilewright {

class AsepriteTest : public QObject {
    Q_OBJECT

    static constexpr QRgb red = 0xffff0000;
    static constexpr QRgb green = 0xff00ff00;
    static constexpr QRgb blue = 0xff0000ff;

    static QImage pictureOf(const QList<QRgb>& pixels, int width = 1) {
        QImage picture = blankImage({width, static_cast<int>(pixels.size()) / width});
        std::ranges::copy(pixels, reinterpret_cast<QRgb*>(picture.bits()));
        return picture;
    }

    static Result<QImage> decoded(const QByteArray& bytes) {
        return loadImage({"hero.aseprite", bytes});
    }

    static QList<QRgb> pixelsOf(const AsepriteFile& file) {
        const QImage image = decoded(file.bytes()).value_or(QImage());
        const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
        return {first, first + image.width() * image.height()};
    }

private slots:
    void everyFrameOfEveryCaseMatchesAsepritesOwnExport() {
        TW_REQUIRE_SHARED();
        const QDir cases(sharedPath("data/aseprite"));
        const QFileInfoList exports = cases.entryInfoList({"*.png"});
        QVERIFY(exports.size() >= 15);
        for (const QFileInfo& png : exports) {
            const auto name = QRegularExpression("^(.*?)(?:_(\\d\\d))?$").match(png.baseName());
            const int frame = std::max(1, name.captured(2).toInt());
            const QImage expected(png.filePath());
            const auto stack = loadImage({.path = cases.filePath(name.captured(1) + ".aseprite"),
                                          .frames = frame,
                                          .frameHeight = expected.height()});
            TW_VERIFY_OK(stack);
            QCOMPARE(stack->size(), QSize(expected.width(), frame * expected.height()));
            const QString difference = imageDifference(
                stack->copy(expected.rect().translated(0, (frame - 1) * expected.height())),
                expected);
            QVERIFY2(difference.isEmpty(), qPrintable(png.fileName() + ": " + difference));
        }
    }

    void hiddenLayersHiddenGroupsAndReferencePicturesAreLeftOut() {
        AsepriteFile file({1, 1});
        file.frame().layer({}).layer({.flags = 0}).layer({.flags = 65});
        file.layer({.flags = 0, .kind = 1}).layer({.kind = 1, .level = 1}).layer({.level = 2});
        file.cel({}, pictureOf({green}));
        for (const int layer : {1, 2, 5})
            file.cel({layer}, pictureOf({red}));
        QCOMPARE(pixelsOf(file), {green});
    }

    void aGroupHasAnOpacityOnlyWhereTheFileSaysSo() {
        for (const quint32 flags : {1, 3}) {
            AsepriteFile file({1, 1}, 32, flags);
            file.frame().layer({.kind = 1, .opacity = 128}).layer({.level = 1}).layer({.level = 1});
            file.cel({1}, pictureOf({red})).cel({2}, pictureOf({blue}));
            QCOMPARE(pixelsOf(file), {flags == 3 ? 0x800000ff : blue});
        }
    }

    void aCelsZIndexMovesItAmongTheLayers() {
        AsepriteFile file({1, 1});
        file.frame().layer({}).layer({});
        file.cel({.zIndex = 1}, pictureOf({red})).cel({1}, pictureOf({blue}));
        QCOMPARE(pixelsOf(file), {red});
    }

    void celsAreCutAtTheCanvas() {
        AsepriteFile file({2, 1});
        file.frame().layer({}).cel({0, {-1, -1}}, pictureOf({red, red, red, blue}, 2));
        QCOMPARE(pixelsOf(file), (QList<QRgb>{blue, 0}));
    }

    void theTransparentIndexIsAColourOnTheBackground() {
        for (const int flags : {1, 9}) {
            AsepriteFile file({2, 1}, 8);
            file.frame().palette({red, blue}).layer({flags}).rawCel({}, {2, 1}, {"\0\1", 2});
            QCOMPARE(pixelsOf(file), (QList<QRgb>{flags == 9 ? red : 0, blue}));
        }
    }

    void blendModes_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("grey");
        // 200 on 100, by the formulas of the W3C.
        const QList<int> results{200, 78,  222, 157, 100, 200, 255, 57, 188, 134,
                                 100, 144, 100, 100, 100, 200, 255, 0,  128};
        for (int mode = 0; mode < results.size(); ++mode)
            QTest::addRow("%d", mode) << mode << results[mode];
    }

    void blendModes() {
        QFETCH(int, mode);
        QFETCH(int, grey);
        AsepriteFile file({1, 1});
        file.frame().layer({}).layer({.blendMode = mode});
        file.cel({}, pictureOf({0xff646464})).cel({1}, pictureOf({0xffc8c8c8}));
        // The modes of hue and saturation keep the luminosity, though not the grey.
        const QRgb result = pixelsOf(file)[0];
        QVERIFY(std::abs(0.3 * qRed(result) + 0.59 * qGreen(result) + 0.11 * qBlue(result) - grey) <
                1.1);
    }

    void tilesAreFlippedAndTurned() {
        constexpr QRgb white = 0xffffffff;
        const QByteArray tiles =
            AsepriteFile::rgbaOf(pictureOf({0, 0, 0, 0, red, green, blue, white}, 2));
        const auto shown = [&](quint32 entry) {
            AsepriteFile file({2, 2});
            file.frame().tileset({2, 2}, 2, tiles).layer({.kind = 2});
            return pixelsOf(file.tilemapCel({}, {1, 1}, {entry}));
        };
        QCOMPARE(shown(1), (QList{red, green, blue, white}));
        QCOMPARE(shown(0x80000001), (QList{green, red, white, blue}));
        QCOMPARE(shown(0x40000001), (QList{blue, white, red, green}));
        QCOMPARE(shown(0xa0000001), (QList{blue, red, white, green}));
        QCOMPARE(shown(2), QList<QRgb>(4, 0));
    }

    void framesKeepTheirTimesAndTheDirectionOfTheirTag() {
        AsepriteFile file({1, 1}, 32, 1, {24, 24});
        file.frame(50).layer({}).tag(0, 2, 2).frame(70).frame(90);
        const auto facts = readImageFacts({"water.ase", file.bytes()});
        TW_VERIFY_OK(facts);
        QCOMPARE(facts->grid, QSize(24, 24));
        QCOMPARE(facts->animation, (QList<TimedFrame>{{0, 50}, {1, 70}, {2, 90}, {1, 70}}));
    }

    void itIsKnownByItsContentAndIsAGridToo() {
        const ScratchFolder folder;
        const QByteArray bytes = AsepriteFile::ofFrames({pictureOf({0xff000000, 0, 0}, 3)}, {100});
        QVERIFY(isImageFile(folder.put("no ending", bytes)));
        const auto grid = readGrid(folder.put("MARKS.ASE", bytes));
        TW_VERIFY_OK(grid);
        QCOMPARE(grid->occupancy(), (std::vector<std::uint8_t>{1, 0, 0}));
    }

    void aFileCutAnywhereIsRefusedByName() {
        const QByteArray bytes = AsepriteFile::withEverything(32);
        TW_VERIFY_OK(decoded(bytes));
        for (qsizetype length = 6; length < bytes.size(); ++length) {
            QCOMPARE(failureText(decoded(bytes.first(length))),
                     "hero.aseprite: The Aseprite file is damaged. It is cut short.");
        }
    }

    void changedBytesGiveAPictureOrAnErrorThatNamesTheFile() {
        QRandomGenerator random(1);
        for (int round = 0; round < 600; ++round) {
            QByteArray bytes = AsepriteFile::withEverything(8 << round % 3);
            bytes[random.bounded(12, static_cast<int>(bytes.size()))] =
                static_cast<char>(random.bounded(256));
            const auto image = decoded(bytes);
            QVERIFY(image ? image->size() == QSize(8, 8) : image.error().file == u"hero.aseprite");
        }
    }

    void aHugeCanvasOrCelIsRefusedBeforeMemoryIsTaken() {
        QCOMPARE(decoded(AsepriteFile({65535, 65535}).frame().bytes()).error().code,
                 ErrorCode::TooLarge);
        QVERIFY(!decoded(
            AsepriteFile({1, 1}).frame().layer({}).rawCel({}, {65535, 65535}, "x").bytes()));
    }
};

TW_REGISTER_TEST(AsepriteTest)

} // namespace tilewright

#include "aseprite_test.moc"
