#include "core/art/sheet_image.h"
#include "tests/core/import/atlas/atlas_art.h"
#include "tests/support/sheet_samples.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRandomGenerator>

namespace tilewright {
namespace {

constexpr AtlasArt::Ground soilOnMoss{0xffbe8c5a, 0xff469650};
constexpr AtlasArt::Ground bareWater{0xff3c78d2, 0};
constexpr AtlasArt::Ground bareStone{0xff9a9aa8, 0};
constexpr auto nineAndHole = "32 96 64 208 176 / 48 240 192 224 112 / 16 144 128";
constexpr auto scatteredFence = "6 12 2 10 8 / 3 9 4 7 14 / 15 0 5 11 13 / . . 1";

Survey surveyOfArt(const QImage& image, const SheetHints& hints = {}) {
    Task task;
    return surveyImage(image, hints, task).value();
}

QList<AtlasArt::Masks> sureMasksIn(const QImage& image) {
    QList<AtlasArt::Masks> all;
    for (const FoundTerrain& terrain : surveyOfArt(image).sureTerrains())
        all.append(masksOf(terrain));
    return all;
}

QString rowsOfLayout(const QString& key) {
    const SheetLayout& layout = *findLayout(key);
    QList<QStringList> words(layout.size.height(), QStringList(layout.size.width(), "."));
    for (const LayoutSlot& slot : layout.tiles) {
        if (slot.role == SlotRole::Shape)
            words[slot.pos.row][slot.pos.column] = QString::number(slot.mask);
    }
    QString rows;
    for (const QStringList& row : words)
        rows += row.join(u' ') + u'/';
    return rows;
}

} // namespace

class SurveyTest : public QObject {
    Q_OBJECT

private slots:
    void aCornerSetIsFoundHoweverItLies_data() {
        QTest::addColumn<QString>("rows");
        QTest::newRow("hole to the right") << nineAndHole;
        QTest::newRow("hole below") << "32 96 64 / 48 240 192 / 16 144 128 / 208 176 / 224 112";
        QTest::newRow("hole apart")
            << "208 176 . . 32 96 64 / 224 112 . . 48 240 192 / . . . . 16 144 128";
        QTest::newRow("plus") << "32 96 64 112 224 / 48 240 192 176 208 / 16 144 128";
        QTest::newRow("in a row") << "32 96 64 / 48 240 192 / 16 144 128 / 176 112 208 224 160 80";
        QTest::newRow("no nine-slice") << "32 64 208 176 96 48 / 16 128 224 112 144 192 / 240";
    }
    void aCornerSetIsFoundHoweverItLies() {
        QFETCH(QString, rows);
        AtlasArt alone({7, 5});
        const AtlasArt::Masks masks = alone.drawCorners({}, rows, soilOnMoss);
        QVERIFY(sureMasksIn(alone.image()) == QList{masks});

        AtlasArt atlas({11, 9});
        const AtlasArt::Masks moved = atlas.drawCorners({3, 2}, rows, soilOnMoss);
        atlas.scatterProps();
        QVERIFY(sureMasksIn(atlas.image()) == QList{moved});
    }

    void aPlusIsNotTakenForAHole() {
        AtlasArt art({5, 3});
        const auto masks =
            art.drawCorners({}, "32 96 64 112 224 / 48 240 192 176 208 / 16 144 128", soilOnMoss);
        QVERIFY(sureMasksIn(art.image()) == QList{masks});
    }

    void severalFamiliesShareAnAtlas() {
        AtlasArt art({15, 11});
        const QList masks{art.drawCorners({1, 0}, nineAndHole, soilOnMoss),
                          art.drawCells({8, 1}, scatteredFence, bareStone),
                          art.drawCells({2, 6}, rowsOfLayout("godot_12x4"), bareWater)};
        art.scatterProps();
        const Survey survey = surveyOfArt(art.image());
        QVERIFY(survey.grid == SheetGrid({16, 16}));
        QCOMPARE(survey.layout, customLayoutKey);
        const QList<FoundTerrain> sure = survey.sureTerrains();
        QCOMPARE(sure.size(), 3);
        const std::array families{Family::Corner, Family::Edge, Family::Blob};
        for (int index = 0; index < 3; ++index) {
            QCOMPARE(sure[index].family(), families[index]);
            QVERIFY(masksOf(sure[index]) == masks[index]);
        }
        QCOMPARE(sure[0].block.layout.key, "nine_inner_5x3");
    }

    void stripsAndALoneTileMakeABlob() {
        AtlasArt art({9, 6});
        const auto masks = art.drawCells(
            {1, 1}, "4 38 110 76 223 191 / 5 55 255 205 239 127 / 1 19 155 137 / 0 2 10 8",
            bareWater);
        art.scatterProps();
        QVERIFY(sureMasksIn(art.image()) == QList{masks});
    }

    void fillsBesideTheBlockAreVariants() {
        AtlasArt art({9, 6});
        AtlasArt::Masks masks = art.drawCorners({1, 1}, nineAndHole, soilOnMoss);
        masks.insert(art.drawCorners({4, 3}, "240", soilOnMoss, 8));
        masks.insert(art.drawCorners({5, 3}, "240", soilOnMoss, 9));
        art.scatterProps();
        QVERIFY(sureMasksIn(art.image()) == QList{masks});
    }

    void aBorderGetsItsFillFromAfar() {
        AtlasArt art({24, 5});
        AtlasArt::Masks masks =
            art.drawCorners({1, 1}, "32 96 64 208 176 / 48 . 192 224 112 / 16 144 128", bareWater);
        masks.insert(art.drawCorners({22, 0}, "240", bareWater));
        art.scatterProps();
        QVERIFY(sureMasksIn(art.image()) == QList{masks});
    }

    void aHollowBorderGetsABlankFillRatherThanStrayPixels() {
        AtlasArt art({7, 5});
        const auto masks = art.drawCorners({1, 1}, nineAndHole, {0x00be8c5a, 0});
        QImage image = art.image();
        image.setPixel(4 * 16 + 8, 3 * 16, image.pixel(2 * 16, 16 + 7));
        QVERIFY(!isTransparent(image, {4 * 16, 3 * 16, 16, 16}));
        QVERIFY(sureMasksIn(image) == QList{masks});
    }

    void tilesInNoOrderAreAssembled() {
        AtlasArt fence({11, 7});
        const auto rails = fence.drawCells(
            {1, 1}, "10 . 3 . 15 . 8 / . 4 . 12 . 7 / 13 . 5 . 9 . 2 / . 6 . 1 . 11 . 14",
            bareStone);
        QVERIFY(sureMasksIn(fence.image()) == QList{rails});
    }

    void blocksThatLookAlikeAreFrames() {
        AtlasArt art({13, 7});
        for (int frame = 0; frame < 3; ++frame)
            art.drawCorners({2 + 3 * frame, 1},
                            "32 96 64 / 48 240 192 / 16 144 128 / 208 176 / 224 112", bareWater,
                            frame);
        art.scatterProps();
        const QList<FoundTerrain> sure = surveyOfArt(art.image()).sureTerrains();
        QCOMPARE(sure.size(), 1);
        QCOMPARE(sure[0].block.frames, 3);
        QCOMPARE(sure[0].block.extent(), QRect(2, 1, 9, 5));
    }

    void theGridIsFoundWithoutATerrain() {
        AtlasArt art({12, 6});
        art.scatterProps();
        for (const int scale : {1, 2, 3}) {
            const Survey survey = surveyOfArt(art.image().scaled(art.image().size() * scale));
            QVERIFY(survey.sureTerrains().isEmpty());
            QCOMPARE(survey.grid.tileSize, QSize(16, 16) * scale);
        }
    }

    void guttersAreFoundDespiteAStrayPixel() {
        AtlasArt art({14, 14});
        const auto masks = art.drawCorners({3, 2}, nineAndHole, soilOnMoss);
        art.scatterProps();
        const SheetGrid spaced{{16, 16}, 0, 1};
        QImage image = blankImage(art.image().size() + QSize(13, 13));
        for (int tile = 0; tile < 14 * 14; ++tile) {
            const TilePos pos{tile % 14, tile / 14};
            copyPixels(art.image(), SheetGrid{{16, 16}}.tileRect(pos), image,
                       spaced.tileRect(pos).topLeft());
        }
        image.setPixel(16, 100, 0xff000000);
        const Survey survey = surveyOfArt(image);
        QVERIFY(survey.grid == spaced);
        QVERIFY(masksOf(survey.terrains.value(0)) == masks);
    }

    void aSlimeIsNoTerrain() {
        for (const QSize size :
             {QSize(32, 32), QSize(64, 64), QSize(32, 48), QSize(64, 96), QSize(96, 128)}) {
            QImage slime = blankImage(size);
            QPainter painter(&slime);
            painter.setPen(QPen(Qt::darkGreen, 2));
            painter.setBrush(Qt::green);
            painter.drawEllipse(slime.rect().adjusted(2, size.height() / 5, -3, -2));
            for (const int eye : {1, 2})
                painter.fillRect(eye * size.width() / 3, size.height() / 2, 3, 4, Qt::black);
            painter.end();
            const Survey survey = surveyOfArt(slime);
            QVERIFY2(survey.candidates.isEmpty(), qPrintable(survey.candidates.value(0).layout));
            QVERIFY(survey.sureTerrains().isEmpty());
        }
    }

    void aClickOrARoughDragIsEnough() {
        AtlasArt art({14, 7});
        const auto soil = art.drawCorners({1, 1}, nineAndHole, soilOnMoss);
        const auto fence = art.drawCells({8, 1}, scatteredFence, bareStone);
        art.scatterProps();
        Survey survey;
        survey.grid = {{16, 16}};
        const auto read = [&](QRect tiles) {
            return masksOf(readTerrainAt(art.image(), survey, tiles).value(0));
        };
        QVERIFY(read({5, 2, 1, 1}) == soil);
        QVERIFY(read({0, 0, 4, 6}) == soil);
        QVERIFY(read({11, 3, 1, 1}) == fence);
        QVERIFY(readTerrainAt(art.image(), survey, {20, 20, 1, 1}).isEmpty());
        for (const FoundTerrain& prop : readTerrainAt(art.image(), survey, {2, 6, 1, 1}))
            QVERIFY(prop.isDoubtful);
    }

    void aDragAssemblesShuffledTiles() {
        QRandomGenerator random(4);
        QStringList words = QString(nineAndHole).remove(u'/').split(u' ', Qt::SkipEmptyParts)
                            << "80" << "160";
        std::ranges::shuffle(words, random);
        words.insert(10, "/");
        words.insert(5, "/");
        AtlasArt art({7, 5});
        const auto masks = art.drawCorners({1, 1}, words.join(u' '), bareWater);
        Survey survey;
        survey.grid = {{16, 16}};
        QVERIFY(masksOf(readTerrainAt(art.image(), survey, {0, 0, 7, 5}).value(0)) == masks);
    }

    void aSurveyReportsProgressAndCanBeCancelled() {
        AtlasArt art({7, 5});
        art.drawCorners({1, 1}, nineAndHole, soilOnMoss);
        Task task;
        QVERIFY(surveyImage(art.image(), {}, task));
        QCOMPARE(task.fraction(), 1.0);
        task.cancel();
        QCOMPARE(surveyImage(art.image(), {}, task).error().code, ErrorCode::Cancelled);
    }

    void cleanSheetsKeepTheirLayouts() {
        TW_REQUIRE_SHARED();
        QStringList changed;
        for (const LabelledSheet& sheet : labelledSheets()) {
            // The others are atlases, or have more shapes than their label's layout.
            if (sheet.blocks.isEmpty() || sheet.layout == u"nine_3x3" || sheet.layout == u"lpc_3x7")
                continue;
            const Survey survey = surveyOfArt(decodeImage(sheet.source()).value());
            if (survey.layout != sheet.layout || survey.grid != sheet.grid ||
                survey.sureTerrains().isEmpty())
                changed.append(sheet.file);
        }
        QCOMPARE(changed.join(u' '), "");
    }
};

TW_REGISTER_TEST(SurveyTest)

} // namespace tilewright

#include "survey_test.moc"
