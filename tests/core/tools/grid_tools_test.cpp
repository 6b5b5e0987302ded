#include "core/edit/cells/clip.h"
#include "core/edit/cells/painting.h"
#include "core/edit/map/relocation.h"
#include "core/grid/shapes/boundary.h"
#include "core/render/region_renderer.h"
#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "core/tools/menu_edits.h"
#include "core/tools/select/paste_tool.h"
#include "tests/support/grid_kinds.h"
#include "tests/support/suite.h"
#include "tests/support/tool_bench.h"

#include <set>

namespace tilewright {

class GridToolsTest : public QObject {
    Q_OBJECT

    using Figure = std::set<std::pair<int, int>>;

    /// Where the cells are seen, from the top left one.
    static Figure figureOf(const Map& map, const CellSet& cells) {
        Figure seen;
        cells.forEach([&](CellPos pos) {
            const QPoint centre = map.lattice().centreOf(pos).toPoint();
            seen.emplace(centre.x(), centre.y());
        });
        Figure figure;
        for (const auto& [x, y] : seen)
            figure.emplace(x - seen.begin()->first, y - seen.begin()->second);
        return figure;
    }
    static Figure figureOf(ToolBench& bench) { return figureOf(bench.map(), bench.filled()); }

    /// With a small figure that has no symmetry, on lines of both kinds.
    static QList<Map> mapsWithFigure() {
        QList<Map> maps = mapsOfEveryGrid({30, 30});
        for (Map& map : maps) {
            CellSet cells(CellRect{11, 11, 3, 1});
            cells.add(CellRect{11, 11, 1, 4});
            paintCells(map, map.layers.first().id, cells, Cell::ofTerrain(starter::water));
        }
        return maps;
    }

private slots:
    void aLineHasNoGapAndFillFollowsIt() {
        for (const Map& map : mapsOfEveryGrid({80, 70})) {
            ToolBench bench(map, ToolKind::Line);
            bench.drag({3, 66}, {75, 4});
            const CellSet line = bench.filled();
            QCOMPARE(line.count(),
                     map.lattice().lengthOf(map.lattice().stepBetween({3, 66}, {75, 4})) + 1);
            QVERIFY(cellsOfKind(bench.map(), {bench.layer(), {3, 66}}) == line);
        }
    }

    void anOutlineHoldsAFill() {
        for (const Map& map : mapsOfEveryGrid({70, 70})) {
            for (const ToolKind tool : {ToolKind::Rectangle, ToolKind::Ellipse}) {
                const CellPos to = map.gridShape.isHexagonal()
                                       ? CellPos{40, 37}
                                       : map.lattice().moved({30, 28}, {10, 9});
                ToolBench whole(map, tool);
                whole.drag({30, 28}, to);
                ToolBench hollow(map, tool);
                hollow.options.filled = false;
                hollow.drag({30, 28}, to);
                QVERIFY(hollow.filled().count() < whole.filled().count());
                const auto outside = cellsOfKind(hollow.map(), {hollow.layer(), {1, 1}});
                QCOMPARE(outside.value_or(CellSet()).count(),
                         map.size.area() - whole.filled().count());
            }
        }
    }

    void aBrushHasOneShapeEverywhere() {
        for (const Map& map : mapsOfEveryGrid({20, 20})) {
            for (const auto& [size, hexagons] : {std::pair(2, 3), {3, 7}, {5, 19}}) {
                std::set<Figure> figures;
                for (const CellPos pos : {CellPos{8, 8}, CellPos{9, 9}}) {
                    ToolBench bench(map);
                    bench.options.brush.size = size;
                    bench.click(pos);
                    figures.insert(figureOf(bench));
                }
                QCOMPARE(std::ssize(figures), 1);
                QCOMPARE(std::ssize(*figures.begin()),
                         map.gridShape.isHexagonal()
                             ? hexagons
                             : Brush({BrushShape::Round, size}).cellsAt({}).count());
            }
        }
    }

    void stampsMovesAndPastesKeepTheirShapeOnTheOtherLines() {
        for (const Map& map : mapsWithFigure()) {
            ToolBench source(map, ToolKind::Move);
            const Figure figure = figureOf(source);
            const Map clip = clipOfArea(map, {{source.layer()}, source.filled()});
            source.drag(source.at({11, 11}), source.at({13, 14}), Toolbox::Button::Pick);
            const CellBlock stamp = source.stamp();
            Map blank = map;
            *blank.editGrid(source.layer()) = {};
            for (const CellPos pos : {CellPos{6, 6}, CellPos{7, 7}}) {
                for (const CellBlock& block : {stamp, CellBlock::from(stamp.named({}))}) {
                    ToolBench bench(blank);
                    bench.currentStamp = block;
                    bench.click(pos);
                    QVERIFY(figureOf(bench) == figure);
                }
                ToolBench pasted(blank);
                QVERIFY(pasteAt(pasted, clip, pos));
                QVERIFY(figureOf(pasted) == figure);
                QVERIFY(*pasted.document().selection() == pasted.filled());

                ToolBench moved(map, ToolKind::Move);
                moved.document().select({}, moved.filled());
                moved.drag({11, 11}, pos);
                QVERIFY(figureOf(moved) == figure && moved.filled().contains(pos));
                QVERIFY(*moved.document().selection() == moved.filled());
                QCOMPARE(countShapes(moved.map()).differing, 0);
            }
        }
    }

    void selectionsStampsAndClipsTurnAlikeByOneSide() {
        for (const Map& map : mapsWithFigure()) {
            ToolBench bench(map);
            const Figure figure = figureOf(bench);
            bench.document().select({}, bench.filled());
            Map clip = clipOfArea(map, {{bench.layer()}, bench.filled()});
            CellBlock stamp =
                CellBlock::from(*map.grid(bench.layer()), bench.filled(), map.gridShape);
            for (int left = map.gridShape.isHexagonal() ? 5 : 3; left >= 0; --left) {
                turnSelected(bench, Turn::RotateRight);
                turnClip(clip, Turn::RotateRight);
                stamp = turned(stamp, map.tileset, Turn::RotateRight, map.gridShape);
                QCOMPARE(figureOf(bench) == figure, left == 0);
                QVERIFY(figureOf(map, stamp.placedAt({}, map.gridShape)(stamp.filled())) ==
                        figureOf(bench));
                QVERIFY(figureOf(clip, filledCells(*clip.grid(bench.layer()),
                                                   CellSet(clip.bounds()))) == figureOf(bench));
            }
            // The borders have turned too.
            Map repainted = bench.map();
            paintCells(repainted, bench.layer(), bench.filled(), Cell::ofTerrain(starter::water));
            QVERIFY(repainted == bench.map());
        }
    }

    void aHexagonTurnsBySixtyDegreesAndADiamondSaysThatItCannot() {
        const Cell tile = Cell::ofTile({starter::uprightSheetId, {}});
        const QList<Map> maps = mapsOfEveryGrid({4, 4});
        ToolBench hexagons(maps.last());
        hexagons.currentStamp = CellBlock::of(tile);
        for (const Flips flips : {Flips{false, false, true, false},
                                  {false, false, false, true},
                                  {true, true, false, false}}) {
            turnStampOrSelected(hexagons, Turn::RotateRight);
            QVERIFY(hexagons.stamp() == CellBlock::of(tile.withFlips(flips)));
        }
        ToolBench diamonds(maps[1]);
        diamonds.currentStamp = CellBlock::of(tile);
        turnStampOrSelected(diamonds, Turn::RotateRight);
        QVERIFY(diamonds.stamp() == CellBlock::of(tile));
        QCOMPARE(diamonds.refusals.size(), 1);
    }

    void theMirrorIsUprightInThePicture() {
        for (const Map& map : mapsOfEveryGrid({12, 12}).mid(3)) {
            ToolBench bench(map);
            bench.options.mirrorHorizontally = true;
            bench.click({2, 3});
            QCOMPARE(bench.filled().count(), 2);
            QCOMPARE(figureOf(bench).rbegin()->second, 0);
        }
    }

    void resizingAndShiftingKeepShapesAndObjectsOnTheirCells() {
        for (Map map : mapsWithFigure()) {
            const LayerId ground = map.layers.first().id;
            const LayerId things = map.unusedLayerId();
            map.layers.append(
                {.id = things,
                 .content = ObjectLayer{
                     {{.id = ObjectId{1}, .position = map.lattice().centreOf({11, 14})}}}});
            const Figure figure =
                figureOf(map, filledCells(*map.grid(ground), CellSet(map.bounds())));
            for (const Relocation& move :
                 {Relocation{{35, 41}, {3, 5}}, Relocation{map.size, {1, 1}, true, true},
                  Relocation{map.size, {1, 3}, false, false, ground}}) {
                Task task;
                const Result<Map> moved = relocated(map, move, task);
                TW_VERIFY_OK(moved);
                const CellSet cells = filledCells(*moved->grid(ground), CellSet(moved->bounds()));
                QVERIFY(figureOf(*moved, cells) == figure);
                QCOMPARE(countShapes(*moved).differing, 0);
                if (!move.onlyLayer)
                    QCOMPARE(objectsOn(*moved, things).first().position,
                             moved->lattice().centreOf(CellPos{11, 14} + move.offset));
            }
        }
    }

    void bakingKeepsThePicture() {
        for (const Map& blank : mapsOfEveryGrid({5, 5}).first(7)) {
            ToolBench bench(blank);
            bench.drag({0, 1}, {4, 3});
            bench.currentStamp = CellBlock::of(Cell::ofTerrain(starter::dirt));
            bench.drag({2, 0}, {2, 4});
            const std::shared_ptr<const TileAtlas> atlas = TileAtlas::build(bench.map());
            const QRect all({}, blank.pixelSize());
            const QImage before = renderRegion(bench.map(), *atlas, all);
            bakeSelected(bench, atlas);
            QVERIFY(bench.cellAt({2, 2}).isTile());
            const QImage after =
                renderRegion(bench.map(), *TileAtlas::build(bench.map(), atlas.get()), all);
            int most = 0;
            for (int index = 0; index < all.width() * all.height(); ++index) {
                const QPoint at(index % all.width(), index / all.width());
                const QRgb a = qPremultiply(before.pixel(at));
                const QRgb b = qPremultiply(after.pixel(at));
                most = std::max(
                    {most, std::abs(qAlpha(a) - qAlpha(b)), std::abs(qGreen(a) - qGreen(b))});
            }
            QVERIFY2(most <= 2, qPrintable(QString::number(most)));
        }
    }

    void anOutlineRunsAlongTheSidesOfCells() {
        for (const Map& map : mapsOfEveryGrid({9, 9}).mid(3)) {
            const Lattice lattice = map.lattice();
            CellSet pair(CellPos{4, 3});
            pair.add(lattice.moved({4, 3}, lattice.sides()[1]));
            const QList<QLineF> lines =
                outlineLines(lattice, pair, map.bounds(), 99).value_or(QList<QLineF>());
            QCOMPARE(lines.size(), 2 * std::ssize(lattice.sides()) - 2);
            for (const QLineF& line : lines) {
                const QPointF aside = QPointF(line.dy(), -line.dx()) / 20;
                QVERIFY(pair.contains(map.cellAt(line.center() - aside)));
                QVERIFY(!pair.contains(map.cellAt(line.center() + aside)));
            }
        }
    }
};

TW_REGISTER_TEST(GridToolsTest)

} // namespace tilewright

#include "grid_tools_test.moc"
