#include "core/edit/tileset/tileset_adoption.h"
#include "core/formats/tileset_formats.h"
#include "core/model/typed_values.h"
#include "core/starter/starter_art.h"
#include "tests/core/formats/tiled/tiled_folder.h"
#include "tests/support/changed_lines.h"
#include "tests/support/map_picture.h"
#include "tests/support/platform_level.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tilewright {

/// Collision, effects, custom types and templates in Tiled's files.
class TiledLevelsTest : public QObject {
    Q_OBJECT

    using F = TiledFolder;

    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }
    static MapObject& objectOf(Map& map, int index) {
        return map.layers.last().as<ObjectLayer>()->objects[index];
    }

    const QByteArray m_styled = json(R"(<?xml version='1.0' encoding='UTF-8'?>
<map version='1.12' orientation='orthogonal' renderorder='right-up' width='3' height='2' tilewidth='8' tileheight='8' parallaxoriginx='12' parallaxoriginy='0' nextlayerid='2' nextobjectid='3'>
 <tileset firstgid='1' name='t' class='Art' tilewidth='8' tileheight='8'>
  <image source='tiles.png' width='32' height='40'/>
  <tile id='1'>
   <objectgroup draworder='index' id='2'>
    <object id='7' name='Ramp' type='Ice' x='0' y='8'>
     <properties>
      <property name='one_way' type='bool' value='true'/>
      <property name='slip' type='float' value='0.9'/>
     </properties>
     <polygon points='0,0 8,-8 8,0'/>
    </object>
    <object id='3' x='1' y='1' width='2' height='2' rotation='45'/>
   </objectgroup>
  </tile>
  <tile id='2'>
   <objectgroup>
    <object id='5' x='0' y='0' width='8' height='8'/>
   </objectgroup>
  </tile>
 </tileset>
 <objectgroup color='#55aa00' id='1' name='Things' parallaxx='0.5' parallaxy='1' mode='color-dodge'>
  <object id='1' x='0' y='0' width='8' height='4' opacity='0.25'>
   <capsule/>
  </object>
  <object id='2' x='0' y='0' width='8' height='4'>
   <text pixelsize='9' color='#ff0000' bold='1' italic='0' halign='right'>Hi</text>
  </object>
 </objectgroup>
</map>
)");

    const QByteArray m_project =
        QJsonDocument::fromJson(json(R"({'folders': ['.'], 'future': 1, 'propertyTypes': [
{'id': 4, 'name': 'Door', 'type': 'class', 'color': '#ffcdab8f', 'drawFill': false, 'useAs': ['object'], 'members': [
  {'name': 'side', 'propertyType': 'Side', 'type': 'int', 'value': 2}, {'name': 'sound', 'type': 'file', 'value': 'creak.ogg'}]},
{'id': 9, 'name': 'Side', 'type': 'enum', 'storageType': 'int', 'values': ['N', 'S'], 'valuesAsFlags': true}]})"))
            .toJson();

    static void verifyIsStyled(Map map) {
        QCOMPARE(map.renderOrder, RenderOrder::RightUp);
        QCOMPARE(map.parallaxOrigin, QPointF(12, 0));
        QCOMPARE(map.layers[0].parallax, QPointF(0.5, 1));
        QCOMPARE(map.layers[0].blend, BlendMode::ColorDodge);
        QCOMPARE(map.layers[0].as<ObjectLayer>()->color, 0xff55aa00);
        QCOMPARE(objectOf(map, 0).shape, ObjectShape::Capsule);
        QCOMPARE(objectOf(map, 0).opacity, 0.25);
        QVERIFY((objectOf(map, 1).textStyle == TextStyle{.pixelSize = 9,
                                                         .color = 0xffff0000,
                                                         .bold = true,
                                                         .across = TextAlignment::End}));
        const TileSheet& sheet = map.tileset.sheets[0];
        QCOMPARE(sheet.className, "Art");
        const Collision shapes = sheet.tiles[{1, 0}].collision;
        QCOMPARE(shapes.size(), 2);
        QVERIFY(shapes[0].oneWay && !shapes[1].oneWay);
        QCOMPARE(shapes[0].outline.className, "Ice");
        QVERIFY((shapes[0].outline.properties == Properties{{"slip", {0.9}}}));
        QCOMPARE(polygonOf(shapes[0].outline), QPolygonF({{0, 8}, {8, 0}, {8, 8}}));
        QVERIFY((sheet.tiles[{2, 0}].solid && sheet.tiles[{2, 0}].collision.isEmpty()));
    }

private slots:
    void effectsAndShapesAreInTheModelAndAnEditChangesOneLine() {
        const F folder;
        Result<Map> map = folder.read(m_styled);
        TW_VERIFY_OK(map);
        verifyIsStyled(*map);
        TW_VERIFY_OK(folder.save(*map, "b.twmap"));
        TW_VERIFY_OK(folder.save(folder.load("b.twmap").value(), "a.tmx"));
        QCOMPARE(folder.bytes("a.tmx"), m_styled);
        TW_VERIFY_OK(folder.save(*map, "b.tmj"));
        verifyIsStyled(folder.load("b.tmj").value());
        map->tileset.sheets[0].tiles[{1, 0}].collision[1].outline.size = {3, 2};
        TW_VERIFY_OK(folder.save(*map, "a.tmx"));
        QCOMPARE(changedLines(m_styled, folder.bytes("a.tmx")).size(), 1);
    }

    void whatVersion2KeptMovesIntoTheModel() {
        const F folder;
        const auto kept = [](const char* text) {
            return Foreign{{"tiled", QJsonDocument::fromJson(json(text)).object()}};
        };
        Map old = Map::blank({3, 2}, {8, 8});
        old.foreign = kept("{'renderorder': 'right-up', 'parallaxoriginx': 12}");
        old.tileset.sheets = {{.image = {folder.path("tiles.png")},
                               .grid = {{8, 8}},
                               .foreign = kept("{'class': 'Art'}")}};
        old.tileset.sheets[0].tiles[{1, 0}].foreign =
            kept("{'objectgroup': {'objects': [{'id': 7, 'type': 'Ice', 'y': 8, 'polygon': [{}, "
                 "{'x': 8, 'y': -8}, {'x': 8}],"
                 "'properties': [{'name': 'one_way', 'type': 'bool', 'value': true},"
                 "{'name': 'slip', 'type': 'float', 'value': 0.9}]}, {'id': 3, 'width': 2, "
                 "'height': 2}]}}");
        old.tileset.sheets[0].tiles[{2, 0}] = {
            .solid = true,
            .foreign = kept("{'objectgroup': {'objects': [{'width': 2, 'height': 2}]}}")};
        old.tileset.terrains = {
            {.art = {.image = {":/art/dirt.png"}, .layout = "vx_floor"},
             .foreign = kept("{'3': {'objectgroup': {'objects': [{'width': 2, 'height': 2}]}}}")}};
        old.layers[0].foreign =
            kept("{'parallaxx': 0.5, 'mode': 'color-dodge', 'color': '#55aa00'}");
        old.layers[0].content =
            ObjectLayer{{{.id = ObjectId{1},
                          .shape = ObjectShape::Rectangle,
                          .foreign = kept("{'capsule': true, 'opacity': 0.25}")},
                         {.id = ObjectId{2},
                          .shape = ObjectShape::Text,
                          .foreign = kept("{'text': {'pixelsize': 9, 'color': '#ff0000', 'bold': "
                                          "true, 'halign': 'right'}}")}}};
        TW_VERIFY_OK(folder.save(old, "old.twmap"));
        QVERIFY(!folder.bytes("old.twmap").contains(R"("version": 3)"));
        const Map map = folder.load("old.twmap").value();
        verifyIsStyled(map);
        QCOMPARE(map.tileset.terrains[0].collision.value(0).shape, 3);
        QCOMPARE(map.tileset.terrains[0].collision[0].collision.value(0).outline.size,
                 QSizeF(2, 2));
        TW_VERIFY_OK(folder.save(map, "new.twmap"));
        QVERIFY(folder.load("new.twmap").value() == map);
    }

    void ourLevelComesBack() {
        const Map map = platform_level::map();
        for (const QString name : {"a.tmx", "a.tmj"}) {
            const ScratchFolder folder;
            Task task;
            TW_VERIFY_OK(writeMap(map, folder.path(name), task, {}, {.mergedCollision = true}));
            const Map back = readMap(folder.path(name), task).value();
            QCOMPARE(task.warnings(), QStringList());
            QVERIFY(folder.bytes(name).contains("Ground collision"));
            QVERIFY(back.layers.mid(1) == map.layers.mid(1));
            QCOMPARE(back.layers[0].parallax, map.layers[0].parallax);
            QCOMPARE(back.tileset.physicsLayers, map.tileset.physicsLayers);
            QVERIFY(back.tileset.enums == map.tileset.enums);
            QVERIFY(back.tileset.classes == map.tileset.classes);
            for (const auto& [pos, tile] : map.tileset.sheets[0].tiles.asKeyValueRange())
                QVERIFY(back.tileset.sheets[0].tiles[pos].collision == tile.collision);
            const Tileset placed =
                readImportedTileset(folder.path(name + ".type-Key.tx"), task).value();
            QCOMPARE(objectOfType(*placed.classType("Key")).tile, platform_level::tile(2));
        }
    }

    void aTerrainsShapesComeBack() {
        Map map = showcaseMap();
        CollisionShape plank = boxShape({0, 0, 32, 8});
        plank.oneWay = true;
        plank.outline.id = ObjectId{1};
        for (const TerrainId id : {starter::water, showcase::dunes})
            map.tileset.editTerrain(id)->collision = {{3, {plank}}};
        map.tileset.editTerrain(starter::water)->collision.append(ShapeCollision{5, {}});
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(map, "a.tmx"));
        const Map back = folder.load("a.tmx").value();
        for (const Terrain& terrain : std::as_const(map.tileset.terrains))
            QVERIFY(back.tileset.terrain(terrain.id)->collision == terrain.collision);
    }

    void theUsersProjectGivesTypesAndChangesOnlyWhenAsked() {
        const F folder;
        const QString project = folder.put("game.tiled-project", m_project);
        const QString path = folder.path("maps/a.tmx");
        Map map = folder
                      .read(F::map("<objectgroup><object id='1' type='Door'/></objectgroup>"),
                            "maps/a.tmx")
                      .value();
        QVERIFY(
            (effectiveValues(map.tileset, objectOf(map, 0)) ==
             Properties{{"side", {2, "Side"}}, {"sound", {FileValue{folder.path("creak.ogg")}}}}));
        QVERIFY(map.tileset.enums[0].isFlags && map.tileset.enums[0].isNumbered);
        const Format& tmx = *formatWithId("tmx");
        QCOMPARE(tmx.differingLinks(map, path), QStringList());
        TW_VERIFY_OK(folder.save(map, "maps/a.tmx"));
        QCOMPARE(QDir(folder.path("maps")).entryList(QDir::Files), {"a.tmx"});

        map.tileset.enums[0].choices.append(EnumChoice{"E"});
        QCOMPARE(tmx.differingLinks(map, path), {project});
        Task task;
        TW_VERIFY_OK(writeMap(map, path, task));
        QVERIFY(task.warnings().join(u' ').contains("a.tmx.types.json"));
        QCOMPARE(folder.bytes("game.tiled-project"), m_project);
        QVERIFY(folder.load("maps/a.tmx")->tileset.enums == map.tileset.enums);

        TW_VERIFY_OK(writeMap(map, path, task, {}, {.links = {{project, LinkChoice::Update}}}));
        QCOMPARE(changedLines(m_project, folder.bytes("game.tiled-project")).size(), 2);
        QVERIFY(!folder.bytes("maps/a.tmx.types.json").contains("Side"));

        folder.put("game.tiled-project", "{");
        Task damaged;
        TW_VERIFY_OK(readMap(path, damaged));
        QVERIFY(damaged.warnings().join(u' ').contains("game.tiled-project"));
        TW_VERIFY_OK(writeMap(map, path, task, {}, {.links = {{project, LinkChoice::Update}}}));
        QCOMPARE(folder.bytes("game.tiled-project"), "{");
    }

    void ourProjectBecomesTheUsersOnceTiledHasSavedIt() {
        const ScratchFolder folder;
        Map map = platform_level::map();
        TW_VERIFY_OK(folder.save(map, "a.tmx"));
        map.tileset.enums[0].name = "Latch";
        TW_VERIFY_OK(folder.save(map, "a.tmx"));
        QJsonObject project = QJsonDocument::fromJson(folder.bytes("a.tmx.tiled-project")).object();
        QCOMPARE(project.value("propertyTypes")[2]["name"].toString(), "Latch");
        project.remove("tilewright");
        const QByteArray theirs = QJsonDocument(project).toJson();
        folder.put("a.tmx.tiled-project", theirs);
        TW_VERIFY_OK(folder.save(platform_level::map(), "a.tmx"));
        QCOMPARE(folder.bytes("a.tmx.tiled-project"), theirs);
    }

    void templatesAreTypesWhoseObjectsAreInstances() {
        const F folder;
        folder.put("orc.tx", "<template><object type='Foe' width='8' height='8'/></template>");
        folder.put("rat.tx",
                   "<template><object type='Foe' width='4' height='2' opacity='0.5'/></template>");
        Map map = folder
                      .read(F::map("<objectgroup><object id='1' template='orc.tx' x='0' y='0'/>"
                                   "<object id='2' template='rat.tx' x='0' y='0'/></objectgroup>"))
                      .value();
        QCOMPARE(objectOfType(*map.tileset.classType("Foe")).size, QSizeF(8, 8));
        MapObject rat = objectOfType(*map.tileset.classType("rat"));
        QCOMPARE(rat.className, "Foe");
        rat.id = ObjectId{3};
        rat.opacity = 1;
        map.layers[0].as<ObjectLayer>()->objects.append(rat);
        const QStringList names = folder.names();
        TW_VERIFY_OK(folder.save(map, "a.tmx"));
        QCOMPARE(folder.names(), names);
        QVERIFY(folder.bytes("a.tmx").contains(
            R"(<object id="3" template="rat.tx" x="0" y="0" opacity="1"/>)"));
        QVERIFY(!folder.bytes("a.tmx").contains("tilewright"));
        map.tileset.classes[1].object.value().model.size = {5, 5};
        TW_VERIFY_OK(folder.save(map, "a.tmx"));
        QCOMPARE(objectOfType(*folder.load("a.tmx")->tileset.classType("rat")).size, QSizeF(5, 5));
    }

    void filesOfTypesAreImported() {
        const ScratchFolder folder;
        const QJsonArray types = QJsonDocument::fromJson(m_project)["propertyTypes"].toArray();
        for (const QString& path :
             {folder.put("a/game.tiled-project", m_project),
              folder.put("b/mine.json", "\xef\xbb\xbf" + QJsonDocument(types).toJson()),
              folder.put(
                  "c/objecttypes.xml",
                  "<objecttypes><objecttype name='Door' color='#cdab8f'>"
                  "<property name='side' type='int' default='2'/></objecttype></objecttypes>"),
              folder.put("d/objecttypes.json",
                         json("[{'name': 'Door', 'color': '#ffcdab8f', 'properties': "
                              "[{'name': 'side', 'type': 'int', 'value': 2}]}]"))}) {
            QVERIFY(isImportedTileset(path));
            Task task;
            Map map = Map::blank({2, 2});
            TW_VERIFY_OK(addTileset(map, readImportedTileset(path, task).value()));
            QCOMPARE(map.tileset.classes.value(0).color, 0xffcdab8f);
            QCOMPARE(map.tileset.classes[0].fields.value(0).initial.data, Value::Data(qint64{2}));
        }
        QVERIFY(!isImportedTileset(folder.put("types.json", "{\"layers\": []}")));
        Task task;
        QVERIFY(failureText(readImportedTileset(folder.put("e.xml", "<html/>"), task))
                    .contains("no custom types"));
    }

    void overlappingTilesFollowTheRenderOrder() {
        const F folder;
        Map map = folder.read(F::map(F::tileset() + F::layer("1,2,0,3,4,0"))).value();
        map.tileSize = {4, 4};
        for (const auto& [order, top] : {std::pair(RenderOrder::RightDown, 3),
                                         {RenderOrder::RightUp, 1},
                                         {RenderOrder::LeftDown, 2},
                                         {RenderOrder::LeftUp, 0}}) {
            map.renderOrder = order;
            QCOMPARE(qRed(renderMap(map).pixel(5, 1)), 12 * top);
        }
    }
};

TW_REGISTER_TEST(TiledLevelsTest)

} // namespace tilewright

#include "tiled_levels_test.moc"
