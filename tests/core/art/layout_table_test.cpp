#include "core/art/layout_table.h"
#include "core/art/shape_recipe.h"
#include "core/art/user_layouts.h"
#include "core/autotile/half_tiles.h"
#include "core/io/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tilewright {
namespace {

autotile::HalfTile halfTileOf(const QuarterRecipe& recipe) {
    const QuarterSource source = recipe.source.value_or(QuarterSource{{-1, -1}, 0});
    return {2 * source.tile.column + source.quarter % 2, 2 * source.tile.row + source.quarter / 2};
}

QJsonObject referenceLayouts() {
    return QJsonDocument::fromJson(readFile(sharedPath("formats/layouts.json")).value()).object();
}

} // namespace

class LayoutTableTest : public QObject {
    Q_OBJECT

private slots:
    void everyReferenceLayoutIsThere() {
        TW_REQUIRE_SHARED();
        const QJsonObject reference = referenceLayouts();
        for (const QString& key : reference["containers"].toObject().keys())
            QVERIFY2(findContainer(key), qPrintable(key));
        for (const QString& key : reference["layouts"].toObject().keys()) {
            QVERIFY2(findLayout(key), qPrintable(key));
            const QJsonArray ours = layoutToJson(*findLayout(key))["rows"].toArray();
            QJsonArray theirs;
            for (const QJsonValue row : reference["layouts"][key]["cells"].toArray()) {
                QStringList words;
                for (const QJsonValue cell : row.toArray())
                    words.append(cell.isNull() ? "." : cell.toVariant().toString());
                theirs.append(words.join(u' '));
            }
            QCOMPARE(ours, theirs);
        }
    }

    void quartersAreRpgMakers() {
        for (int shape = 0; shape < autotile::maxShapeCount; ++shape) {
            const ShapeRecipe xp = recipeFor(*findLayout("xp"), Family::Blob, shape);
            const ShapeRecipe floor = recipeFor(*findLayout("vx_floor"), Family::Blob, shape);
            QVERIFY(!xp.standIn && !floor.standIn);
            for (int index = 0; index < 4; ++index) {
                QVERIFY(halfTileOf(xp.quarters[index]) == autotile::xpHalfTiles(shape)[index]);
                QVERIFY(halfTileOf(floor.quarters[index]) ==
                        autotile::floorHalfTiles(shape)[index]);
            }
        }
    }

    void aWaterfallHasABankOnEachOpenSide() {
        const std::array<std::pair<int, int>, 4> columns{{{2, 1}, {0, 1}, {2, 3}, {0, 3}}};
        for (int shape = 0; shape < 4; ++shape) {
            const ShapeRecipe recipe =
                recipeFor(*findLayout("vx_waterfall"), Family::Waterfall, shape);
            QVERIFY(
                (halfTileOf(recipe.quarters[0]) == autotile::HalfTile{columns[shape].first, 0}));
            QVERIFY(
                (halfTileOf(recipe.quarters[3]) == autotile::HalfTile{columns[shape].second, 1}));
        }
    }

    void onlyPartialLayoutsNeedStandIns() {
        QMap<QString, int> standIns;
        for (const SheetLayout& layout : sheetLayouts()) {
            for (int shape = 0; shape < std::min(47, autotile::tableOf(layout.family).shapeCount);
                 ++shape) {
                if (recipeFor(layout, layout.family, shape).standIn)
                    ++standIns[layout.key];
            }
        }
        const QMap<QString, int> expected{{"flixel_alt", 31},
                                          {"lpc_3x6", 2},
                                          {"nine_3x3", 6},
                                          {"nine_inner_5x3", 2},
                                          {"nine_ring_6x3", 2}};
        QCOMPARE(standIns, expected);
    }

    void flixelAltShowsTheLastOpenCorner() {
        const auto columnFor = [](autotile::Mask mask) {
            return halfTileOf(recipeFor(*findLayout("flixel_alt"), Family::Blob,
                                        autotile::shapeOf(Family::Blob, mask))
                                  .quarters[0])
                       .column /
                   2;
        };
        QCOMPARE(columnFor(255 - 64 - 128), 2);
        QCOMPARE(columnFor(15), 8);
        QCOMPARE(columnFor(7), 7);
    }

    void anOwnLayoutIsSavedInItsFolderWhateverItsName() {
        const QTemporaryDir home;
        SheetLayout layout = *findLayout("edge_4x4");
        layout.name = QStringLiteral("../道: \"a\"");
        const auto saved = saveLayout(layout, home.filePath("layouts"));
        TW_VERIFY_OK(saved);
        QCOMPARE(saved->name, layout.name);
        QVERIFY(saved->tiles == layout.tiles && !findLayout(saved->key));
        TW_VERIFY_OK(writeFile(home.filePath("layouts/bad.twlayout"),
                               R"({"family": "edge", "rows": ["1 256"]})"));
        QList<Error> problems;
        QVERIFY(readLayoutFolder(home.filePath("layouts"), problems) == QList{*saved});
        QCOMPARE(problems.size(), 1);
        QVERIFY(problems[0].text().contains("bad.twlayout") && problems[0].text().contains("256"));
    }
};

TW_REGISTER_TEST(LayoutTableTest)

} // namespace tilewright

#include "layout_table_test.moc"
