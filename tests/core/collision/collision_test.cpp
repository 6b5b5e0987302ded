#include "core/collision/collision_edits.h"
#include "core/collision/polygons.h"
#include "core/collision/tile_collision.h"
#include "core/collision/tracing.h"
#include "core/collision/walker.h"
#include "core/edit/cells/painting.h"
#include "core/edit/objects/objects.h"
#include "core/edit/rules/rule_layer_edits.h"
#include "core/formats/registry.h"
#include "core/import/sheet_import.h"
#include "core/project/map_problems.h"
#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "core/tools/bake.h"
#include "tests/support/sheet_samples.h"
#include "tests/support/side_on_samples.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace tilewright {

class CollisionTest : public QObject {
    Q_OBJECT

    static QList<Outlines> outlinesOf(const Map& map) {
        Task task;
        return mergedOutlines(map, map.layers.last(), *TileAtlas::build(map), task).value();
    }
    static double areaOf(const Rings& rings) {
        double area = 0;
        for (const QPolygonF& ring : rings)
            area += signedArea(ring);
        return area;
    }
    static void useShapes(Map& map, const QList<ShapeCollision>& traced) {
        const auto atlas = TileAtlas::build(map);
        for (const ShapeCollision& own : traced)
            setCollision(map.tileset, Cell::ofTerrain(map.tileset.terrains[0].id, own.shape),
                         own.collision, *atlas);
    }
    /// An edge along a line of the grid, where the cells on both sides are the terrain's.
    static int stepsIn(const Map& map) {
        const CellGrid& cells = *map.grid(map.layers.first().id);
        const QPoint shift = map.tileset.terrains[0].family == Family::Corner
                                 ? map.lattice().dualGridOffset()
                                 : QPoint();
        int steps = 0;
        for (const QPolygonF& ring : outlinesOf(map).value(0).rings) {
            for (qsizetype index = 0; index < ring.size(); ++index) {
                const QLineF edge(ring[index], ring[(index + 1) % ring.size()]);
                const QPointF across = edge.dx() == 0   ? QPointF(0.5, 0)
                                       : edge.dy() == 0 ? QPointF(0, 0.5)
                                                        : QPointF();
                const QPointF before = edge.center() - across;
                const QPointF after = edge.center() + across;
                steps += map.cellAt(before - shift) != map.cellAt(after - shift) &&
                         edge.length() < map.tileSize.width() / 8.0 &&
                         !cells.at(map.cellAt(before)).isEmpty() &&
                         !cells.at(map.cellAt(after)).isEmpty();
            }
        }
        return steps;
    }
    Walker& walkerOn(const QStringList& rows, Perspective perspective, QPointF feet) {
        const Map map = sideOnMap(rows);
        Walker& walker = m_walker.emplace(map, TileAtlas::build(map), perspective);
        walker.drop(feet);
        hold(walker, {}, 1);
        return walker;
    }
    static void hold(Walker& walker, const Steering& keys, double seconds) {
        for (int step = 0; step < seconds * Walker::stepsPerSecond; ++step)
            walker.step(keys);
    }

    std::optional<Walker> m_walker;

private slots:
    void aFloorWithSlopesIsOneOutlineAndPlatformsAreApart() {
        const QList<Outlines> all = outlinesOf(sideOnMap({"==./\\...", "../##\\..", "########"}));
        QCOMPARE(all.size(), 2);
        QCOMPARE(all[0].rings,
                 Rings{QPolygonF(
                     {{128, 0}, {192, 64}, {256, 64}, {256, 96}, {0, 96}, {0, 64}, {64, 64}})});
        QVERIFY(all[1].oneWay);
        QCOMPARE(all[1].rings, Rings{QPolygonF({{0, 0}, {64, 0}, {64, 8}, {0, 8}})});
    }

    void holesRunBackwardsAndCornersDoNotJoin() {
        const Rings rings = outlinesOf(sideOnMap({"###.", "#.#.", "###.", "...#"}))[0].rings;
        QCOMPARE(rings.size(), 3);
        QCOMPARE(signedArea(rings[1]), -32.0 * 32);
        const Rings filled = withoutHoles(rings);
        QCOMPARE(areaOf(filled), 9.0 * 32 * 32);
        for (const QPolygonF& ring : filled) {
            const Rings parts = convexParts(ring);
            QCOMPARE(areaOf(parts), signedArea(ring));
            for (const QPolygonF& part : parts)
                QCOMPARE(convexParts(part).size(), 1);
        }
    }

    void mergingCoversWhatTheSingleShapesCover() {
        QRandomGenerator random(16);
        Map map = sideOnMap({"."});
        map.size = {70, 4};
        TileSheet& sheet = map.tileset.sheets[0];
        sheet.drawOffset = {3, -5};
        sheet.tiles[{1, 0}].collision = {{{.shape = ObjectShape::Ellipse,
                                           .position = {-9, 4},
                                           .size = {50, 20},
                                           .rotation = 20}}};
        sheet.tiles[{2, 0}].collision = {{{.shape = ObjectShape::Capsule, .size = {12, 70}}},
                                         boxShape({4, 4, 20, 9})};
        writeCells(map, map.layers[0].id, CellSet(map.bounds()), [&](CellPos, Cell) {
            const int kind = random.bounded(6);
            return kind > 2 ? sideOnTile(kind == 3 ? '#' : '.')
                            : Cell::ofTile({{}, {kind, 0}},
                                           {random.bounded(2) == 0, random.bounded(2) == 0,
                                            random.bounded(2) == 0});
        });
        const auto atlas = TileAtlas::build(map);
        Rings single;
        map.grid(map.layers[0].id)->forEachFilledCell([&](CellPos pos, Cell cell) {
            for (const CollisionShape& shape :
                 placedCollisionOf(ShownTile(cell), map.tileset, *atlas))
                single.append(polygonOf(shape.outline).translated(map.lattice().originOf(pos)));
        });
        const Rings merged = outlinesOf(map)[0].rings;
        const double area = areaOf(unionOf(single));
        QVERIFY(std::abs(areaOf(merged) - area) < area / 5000);
        QVERIFY(areaOf(differenceOf(merged, single)) < area / 5000);
    }

    void shapesFollowFlipsAndScale() {
        Map map = sideOnMap({"."});
        map.tileSize = {64, 16};
        map.tileset.sheets[0].scaleToCell = true;
        const Cell platform = sideOnTile('=').withFlips({.horizontal = true, .diagonal = true});
        const Collision turned =
            collisionOf(ShownTile(platform), map.tileset, *TileAtlas::build(map));
        QCOMPARE(turned[0].outline.bounds(), QRectF(12, 0, 4, 64));
        QCOMPARE(turned[0].outline.shape, ObjectShape::Rectangle);
    }

    void aHugeFilledLayerIsFourPointsAndCanBeCancelled() {
        Map map = sideOnMap({"#"});
        map.size = {1024, 1024};
        fillCells(*map.editGrid(map.layers[0].id), CellSet(map.bounds()), sideOnTile('#'));
        QCOMPARE(outlinesOf(map)[0].rings, Rings{QPolygonF(QRectF({}, map.pixelSize())).mid(0, 4)});
        Task task;
        task.cancel();
        QVERIFY(!mergedOutlines(map, map.layers[0], *TileAtlas::build(map), task));
    }

    void tilesThatRulesPlaceBlock() {
        Map map = sideOnMap({".##."});
        const Rule rule{.id = RuleId{1},
                        .probes = {Probe{}},
                        .choices = {RuleChoice{.rows = {{sideOnTile('=')}}}},
                        .offset = {0, 5}};
        map.tileset.ruleSets.append(
            {.id = RuleSetId{1}, .groups = {RuleGroup{.id = RuleGroupId{1}, .rules = {rule}}}});
        TW_VERIFY_OK(addRuleLayer(map, "Rules", RuleSetId{1}, map.layers[0].id));
        QCOMPARE(outlinesOf(map).value(0).rings, Rings{QPolygonF(QRectF(32, 5, 64, 8)).mid(0, 4)});
    }

    void slopesAreTracedAsTriangles() {
        const auto atlas = TileAtlas::build(sideOnMap({"."}));
        const auto traced = [&](int column) {
            return polygonOf(traceOpaque(atlas->tile({{}, {column, 0}})).value(0).outline);
        };
        for (const auto& [column, corners, area] :
             {std::tuple(0, 3, 512.0), {1, 3, 512.0}, {2, 3, 256.0}, {3, 4, 768.0}}) {
            QCOMPARE(traced(column).size(), corners);
            QCOMPARE(signedArea(traced(column)), area);
        }
        QCOMPARE(traceOpaque(atlas->tile({{}, {7, 0}})), Collision{boxShape({4, 8, 24, 24})});
        QVERIFY(traceOpaque(QImage()).isEmpty());
    }

    void anInsetShrinksTheTerrainOnAnyGrid() {
        for (const Family family : {Family::Blob, Family::Corner}) {
            Map map = sideOnMap({".....", ".###.", ".##..", "....."});
            map.tileset.terrains[0].family = family;
            useShapes(map, traceInset(map.tileset.terrains[0], *TileAtlas::build(map), 4));
            const Rings expected{
                QPolygonF({{36, 36}, {124, 36}, {124, 60}, {92, 60}, {92, 92}, {36, 92}})};
            QCOMPARE(outlinesOf(map)[0].rings, expected);
            TW_VERIFY_OK(bakeToPlainTiles(map, {map.layers[0].id}, CellSet(map.bounds()),
                                          *TileAtlas::build(map)));
            QCOMPARE(outlinesOf(map)[0].rings, expected);
        }
    }

    void tracedTerrainsJoinWithoutSteps() {
        for (const TerrainId id : {starter::sand, starter::grass, starter::dirt, starter::hedge}) {
            Map map = mapOfEveryShape(*starterTileset().terrain(id));
            useShapes(map, traceOpaque(map.tileset.terrains[0], *TileAtlas::build(map)));
            QCOMPARE(stepsIn(map), 0);
            QCOMPARE(map.tileset.terrains[0].collision[0].collision[0].outline.bounds(),
                     QRectF(0, 0, 32, 32));
            QVERIFY(map.tileset.terrains[0].collision[46].collision[0].outline.bounds().width() <
                    32);
        }
    }

    void shapesTracedOneByOneDoHaveSteps() {
        Map map = mapOfEveryShape(*starterTileset().terrain(starter::grass));
        const auto atlas = TileAtlas::build(map);
        QList<ShapeCollision> traced;
        for (const ShapePictures& shape : atlas->terrain({})->shapes)
            traced.append(
                {static_cast<int>(traced.size()), traceOpaque(shape.variants[0].frames[0])});
        useShapes(map, traced);
        QVERIFY(stepsIn(map) > 0);
    }

    void publishedSheetsJoinWithoutSteps() {
        TW_REQUIRE_SHARED();
        QStringList stepped;
        for (const LabelledSheet& sheet : labelledSheets()) {
            if (sheet.blocks.isEmpty() || sheet.grid.tileSize.width() > 32)
                continue;
            Map map =
                mapOfEveryShape(terrainOfBlock(sheet.blocks.first(), sheet.source(), sheet.grid));
            const Terrain terrain = map.tileset.terrains[0];
            if (terrain.family != Family::Blob && terrain.family != Family::Corner)
                continue;
            useShapes(map, traceOpaque(terrain, *TileAtlas::build(map)));
            if (const int steps = stepsIn(map); steps > 0)
                stepped.append(QStringLiteral("%1: %2").arg(sheet.file).arg(steps));
        }
        QVERIFY2(stepped.isEmpty(), qPrintable(stepped.join(u'\n')));
    }

    void shapesCountAsSolidAndFollowNewArt() {
        Map map = sideOnMap({"#"});
        QVERIFY(map.tileset.isSolid(sideOnTile('/')));
        QVERIFY(!map.tileset.isSolid(sideOnTile('=')));
        Terrain terrain{.collision = {{0, {boxShape({4, 4, 24, 24})}}}};
        takeArt(terrain, {.art = {.grid = {{16, 16}}}});
        QCOMPARE(terrain.collision[0].collision[0].outline.bounds(), QRectF(2, 2, 12, 12));
        takeArt(terrain, {.family = Family::Corner});
        QVERIFY(terrain.solid && terrain.collision.isEmpty());
    }

    void theWalkerCrossesAHillWithoutLeavingTheGround() {
        Walker& walker = walkerOn({"..........", "..../\\....", ".../##\\...", "##########"},
                                  Perspective::SideOn, {20, 40});
        QCOMPARE(walker.feet(), QPointF(20, 96));
        double highest = 96;
        for (int step = 0; step < 2 * Walker::stepsPerSecond; ++step) {
            walker.step({{1, 0}});
            QVERIFY(!walker.isInTheAir());
            highest = std::min(highest, walker.feet().y());
        }
        QCOMPARE(highest, 32.0);
        QCOMPARE(walker.box().bottomRight(), QPointF(320, 96));
    }

    void theWalkerJumpsThroughPlatformsAndStopsAtWalls() {
        Walker& walker = walkerOn({"....", "....", "....", "==..", "...#", "...#", "####"},
                                  Perspective::SideOn, {20, 180});
        hold(walker, {{}, true}, 2);
        QCOMPARE(walker.feet().y(), 96.0);
        hold(walker, {{0, 1}}, 0.1);
        hold(walker, {{1, 0}}, 1.5);
        QCOMPARE(walker.box().bottomRight(), QPointF(96, 192));
    }

    void theWalkerIsFreedFromWallsAndComesBackFromPits() {
        Walker& walker = walkerOn({"...", "#..", "#.."}, Perspective::SideOn, {12, 56});
        QCOMPARE(walker.feet().y(), 32.0);
        hold(walker, {{1, 0}}, 0.4);
        QVERIFY(walker.isInTheAir());
        hold(walker, {}, 2);
        QCOMPARE(walker.feet().y(), 32.0);
    }

    void thePlatformerSampleCanBeFinished() {
        Task task;
        const Map map = readMap(":/samples/platformer.twmap", task).value();
        QVERIFY(TileAtlas::build(map)->problems().isEmpty() && mapProblems(map).isEmpty());
        QCOMPARE(countShapes(map).differing, 0);
        const QList<MapObject> objects = objectsOn(map, map.layers.last().id);
        const auto the = [&](const QString& type) {
            return *std::ranges::find(objects, type, &MapObject::className);
        };
        QCOMPARE(the("Door").properties, Properties({{"key", {ObjectRef{the("Key").id}}}}));
        Walker walker(map, TileAtlas::build(map), likelyPerspective(map));
        walker.drop(the("Player").bounds().center());
        const auto goTo = [&](double column, bool jumps) {
            for (int step = 0; step < 5 * Walker::stepsPerSecond; ++step)
                walker.step({{walker.feet().x() < column * 32 ? 1 : 0, 0}, jumps});
            walker.step({});
        };
        goTo(25.5, false);
        for (const double column : {29.5, 33.0, 35.5, 38.5, 42.0})
            goTo(column, true);
        goTo(43.5, false);
        QVERIFY(walker.box().intersects(the("Key").bounds()));
        goTo(50, false);
        QVERIFY(walker.box().intersects(the("Door").bounds()));
    }

    void fromAboveTheWalkerSlidesAlongSlantingWalls() {
        Walker& walker = walkerOn({"....#", ".../#", "../##"}, Perspective::TopDown, {20, 90});
        QCOMPARE(walker.feet(), QPointF(20, 90));
        hold(walker, {{1, 0}}, 2);
        QVERIFY(QLineF(walker.box().bottomRight(), {128, 32}).length() < 2);
        walker.setIgnoredLayers({QString()});
        hold(walker, {{1, 0}}, 1);
        QCOMPARE(walker.box().right(), 160.0);
    }
};

TW_REGISTER_TEST(CollisionTest)

} // namespace tilewright

#include "collision_test.moc"
