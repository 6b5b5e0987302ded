#include "core/edit/cells/painting.h"
#include "core/formats/registry.h"
#include "core/starter/starter_art.h"
#include "tests/gui/properties/panel_steps.h"
#include "tests/support/scratch_folder.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QLineEdit>

namespace tilewright {
namespace {

Map mapWithTwoObjects() {
    Map map = starterMap({12, 10});
    const MapObject door{
        .id = ObjectId{1}, .shape = ObjectShape::Rectangle, .position = {32, 64}, .size = {32, 64}};
    const MapObject zone{.id = ObjectId{2},
                         .shape = ObjectShape::Polygon,
                         .position = {200, 100},
                         .points = QList<QPointF>{{0, 0}, {10, 0}, {10, 20}}};
    map.layers.append({.id = LayerId{9}, .name = "Things", .content = ObjectLayer{{door, zone}}});
    return map;
}

} // namespace

class PropertiesPanelTest : public QObject {
    Q_OBJECT

private slots:
    void eachFieldOfTheMapIsOneUndoStep() {
        Map first = starterMap({6, 6});
        paintCells(first, first.layers[0].id, CellSet(first.bounds()),
                   Cell::ofTerrain(starter::grass));
        EditorFixture editor(first);
        PanelSteps panel(editor);
        editor.trigger("map.properties");
        panel.type("Class", "Overworld 世界");
        panel.type("Variant seed", "4294967295");
        user::choose(panel.control<QComboBox>("Outside"), "Open");
        panel.answerColor(QColor(10, 20, 30));
        panel.click("Background");
        QCOMPARE(editor.map().className, "Overworld 世界");
        QCOMPARE(editor.map().seed, 4294967295U);
        QCOMPARE(editor.map().background, qRgb(10, 20, 30));
        QCOMPARE(editor.cellAt({0, 0}).shape(), 34);
        panel.click("Clear");
        QVERIFY(!editor.map().background);
        for (int step = 0; step < 5; ++step)
            editor.trigger("edit.undo");
        QVERIFY(editor.map() == first);
        QCOMPARE(panel.control<QLineEdit>("Class").text(), "");
    }

    void choosingALayerShowsIt() {
        Map map = starterMap({6, 6});
        map.layers.prepend({.id = LayerId{7}, .name = "Sky", .content = ImageLayer{}});
        EditorFixture editor(map);
        PanelSteps panel(editor);
        editor.session().setCurrentLayer(map.layers[1].id);
        editor.session().setCurrentLayer(LayerId{7});
        panel.type("Name", "Clouds");
        panel.type("Name", "");
        panel.type("Y", "-12.5");
        QCOMPARE(panel.control<QLineEdit>("Name").text(), "Clouds");
        QVERIFY(QImage(":/art/grass.png").save(editor.path("sky.png")));
        editor.answerFileChooser(editor.path("sky.png"));
        panel.click("Image");
        panel.click("Repeat vertically");
        panel.answerColor(Qt::red);
        panel.click("Tint");
        const Layer& layer = editor.map().layers[0];
        QCOMPARE(layer.name, "Clouds");
        QCOMPARE(layer.offset, QPointF(0, -12.5));
        QCOMPARE(layer.tint, qRgb(255, 0, 0));
        QVERIFY(*layer.as<ImageLayer>() == (ImageLayer{{editor.path("sky.png")}, false, true}));
        QVERIFY(!editor.session().atlas()->layerImage(layer.id).isNull());
    }

    void typingForAnotherLayerIsAnotherStep() {
        EditorFixture editor(mapWithTwoObjects());
        PanelSteps panel(editor);
        panel.click("Layer");
        for (const Layer& layer : mapWithTwoObjects().layers) {
            editor.session().setCurrentLayer(layer.id);
            panel.type("Class", "typed");
        }
        editor.press("Ctrl+Z");
        QCOMPARE(panel.control<QLineEdit>("Class").text(), "");
        QCOMPARE(editor.map().layers[0].className, "typed");
        QCOMPARE(editor.map().layers[1].className, "");
        QVERIFY(editor.document().canRedo());
    }

    void selectedObjectsChangeTogether() {
        EditorFixture editor(mapWithTwoObjects());
        PanelSteps panel(editor);
        editor.session().setSelectedObjects({ObjectId{1}, ObjectId{2}});
        panel.type("Name", "Exit");
        panel.type("X", "42");
        panel.type("Width", "20");
        panel.type("Rotation", "45");
        panel.pick("Add a property", "Yes or no");
        const QList<MapObject> objects = editor.map().layers[1].as<ObjectLayer>()->objects;
        QCOMPARE(objects[0].position, QPointF(42, 64));
        QCOMPARE(objects[1].position, QPointF(210, 100));
        QCOMPARE(objects[0].size, QSizeF(20, 64));
        QCOMPARE(objects[1].points.boundingRect(), QRectF(0, 0, 20, 20));
        for (const MapObject& object : objects) {
            QCOMPARE(object.name, "Exit");
            QCOMPARE(object.rotation, 45);
            QCOMPARE(object.properties.size(), 1);
        }
        editor.document().edit("Lock", [](Map& map) { map.layers[1].locked = true; });
        QVERIFY(!panel.control("Name").isEnabled());
    }

    void valuesThatDifferAreShownAsMixedAndOnlyTheEditedOneChanges() {
        Map map = mapWithTwoObjects();
        QList<MapObject>& objects = map.layers[1].as<ObjectLayer>()->objects;
        objects[0].name = "Door";
        objects[0].rotation = 9;
        objects[1].visible = false;
        objects[1].properties = {{"hp", {3}}};
        EditorFixture editor(map);
        PanelSteps panel(editor);
        editor.session().setSelectedObjects({ObjectId{1}, ObjectId{2}});
        QCOMPARE(panel.control<QLineEdit>("Name").placeholderText(), "Mixed");
        QCOMPARE(panel.control<QAbstractSpinBox>("Rotation").text(), "");
        QCOMPARE(panel.control<QCheckBox>("Visible").checkState(), Qt::PartiallyChecked);
        panel.control("Rotation").setFocus();
        editor.press("Tab");
        QVERIFY(editor.map() == map);
        panel.type("Rotation", "0");
        panel.type("Property value", "7");
        panel.click("Visible");
        for (MapObject& object : map.layers[1].as<ObjectLayer>()->objects) {
            object.rotation = 0;
            object.visible = true;
            object.properties = {{"hp", {7}}};
        }
        QVERIFY(editor.map() == map);
    }

    void severalLayersTilesAndTerrainsChangeAtOnce() {
        EditorFixture editor(mapWithTwoObjects());
        PanelSteps panel(editor);
        editor.session().selectLayers({LayerId{9}, editor.map().layers[0].id});
        panel.type("Parallax X", "0.5");
        user::choose(panel.control<QComboBox>("Blend"), "Multiply");
        for (const Layer& layer : editor.map().layers)
            QVERIFY(layer.parallax == QPointF(0.5, 1) && layer.blend == BlendMode::Multiply);
        const SheetId sheet = editor.map().tileset.sheets[0].id;
        editor.session().setStamps(
            {Stamp::of(Cell::ofTile({sheet, {0, 0}})), Stamp::of(Cell::ofTile({sheet, {1, 0}}))});
        panel.type("Class", "Bush");
        for (const int column : {0, 1})
            QCOMPARE(editor.map().tileset.sheets[0].tiles.value({column, 0}).className, "Bush");
        const QList<Terrain> terrains = editor.map().tileset.terrains.first(2);
        editor.session().setStamps({Stamp::of(Cell::ofTerrain(terrains[0].id)),
                                    Stamp::of(Cell::ofTerrain(terrains[1].id))});
        panel.type("Class", "Ground");
        for (const int index : {0, 1})
            QCOMPARE(editor.map().tileset.terrains[index].className, "Ground");
    }

    void aTextHasLinesAndAStyle() {
        Map map = mapWithTwoObjects();
        map.layers[1].as<ObjectLayer>()->objects[0].shape = ObjectShape::Text;
        EditorFixture editor(map);
        PanelSteps panel(editor);
        editor.session().setSelectedObjects({ObjectId{1}});
        panel.type("Text", "Keep");
        editor.press("Return");
        editor.type("out");
        panel.type("Font size", "24");
        panel.type("Opacity", "50");
        panel.click("Bold");
        const MapObject sign = editor.map().layers[1].as<ObjectLayer>()->objects[0];
        QCOMPARE(sign.text, "Keep\nout");
        QVERIFY(sign.textStyle == (TextStyle{.pixelSize = 24, .bold = true}));
        QCOMPARE(sign.opacity, 0.5);
    }

    void theSheetAndSetOfATiledMapAreWithinReach() {
        TW_REQUIRE_SHARED();
        Task task;
        const Result<Map> map =
            readMap(sharedPath("data/maps/rs-tiled/assets/tiled_csv_wangsets.tmx"), task);
        TW_VERIFY_OK(map);
        EditorFixture editor(*map);
        QStringList shown;
        for (const Terrain& terrain : map->tileset.terrains) {
            editor.session().setCurrentTerrain(terrain.id);
            for (const auto* field : editor.panel("properties").findChildren<QLineEdit*>()) {
                if (field->isVisible())
                    shown.append(field->text());
            }
        }
        for (const char* text : {"VoidSet", "VoidColor", "Movement Cost", "Damage", "32.1"})
            QVERIFY2(shown.contains(text), text);
        QVERIFY(shown.contains(map->tileset.sheets[0].name));
    }

    void tiledsOwnSettingsAreEditedAndSaved() {
        const ScratchFolder folder;
        folder.put("box.tx", R"(<template><object name="Box" width="8" height="8"/></template>)");
        Task task;
        const Result<Map> map = readMap(folder.put("a.tmx", R"(
            <map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
             <editorsettings><chunksize width="32" height="32"/></editorsettings>
             <tileset firstgid="1" name="Things" tilewidth="32" tileheight="32" tilecount="1" columns="0">
              <grid orientation="orthogonal" width="1" height="1"/>
              <tile id="0"><image source=":/art/sand.png"/></tile>
             </tileset>
             <objectgroup id="1" name="Objects"><object id="1" template="box.tx" x="4" y="4"/></objectgroup>
            </map>)"),
                                        task);
        TW_VERIFY_OK(map);
        EditorFixture editor(*map);
        PanelSteps panel(editor);
        const auto enter = [&](const QString& name, const QString& text) {
            panel.type(name, text);
            QTest::keyClick(&panel.control(name), Qt::Key_Return);
        };
        panel.click("Map");
        enter("Tile size: width", "24");
        enter("Chunks: height", "8");
        editor.session().setStamp(Stamp::of(Cell::ofTile({map->tileset.sheets[0].id, {}})));
        enter("Grid in Tiled: width", "64");
        panel.click("That grid is isometric");
        editor.session().setSelectedObjects({ObjectId{1}});
        QCOMPARE(panel.control<QLineEdit>("Template").text(), "box.tx");
        panel.click("Detach from Template");

        TW_VERIFY_OK(folder.save(editor.map(), "a.tmx"));
        const QByteArray saved = folder.bytes("a.tmx");
        for (const char* text : {R"(tilewidth="24")", R"(<chunksize width="32" height="8")",
                                 R"(orientation="isometric" width="64")", R"(name="Box")"})
            QVERIFY2(saved.contains(text), text);
        QVERIFY(!saved.contains("template="));
    }

    void plainTilesHaveWeightAndSolidity() {
        EditorFixture editor(starterMap({6, 6}));
        PanelSteps panel(editor);
        const TileRef tile{editor.map().tileset.sheets[0].id, {1, 0}};
        const auto data = [&] { return editor.map().tileset.sheets[0].tiles.value(tile.pos); };
        const bool wasSolid = data().solid;
        editor.session().setStamp(Stamp::of(Cell::ofTile(tile)));
        panel.type("Weight", "2.5");
        panel.click("Solid");
        QCOMPARE(data().weight, 2.5);
        QCOMPARE(data().solid, !wasSolid);
    }

    void customPropertiesKeepTheirTypes_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<Value>("value");
        QTest::newRow("text") << "Text" << "007" << Value{"007"};
        QTest::newRow("int") << "Whole number" << "-5000000000" << Value{-5000000000LL};
        QTest::newRow("float") << "Decimal number" << "0.0125" << Value{0.0125};
        QTest::newRow("class") << "Class" << "Loot" << Value{Properties(), "Loot"};
        QTest::newRow("bool") << "Yes or no" << "" << Value{true};
        QTest::newRow("colour") << "Colour" << "" << Value{ColorValue{0x80ff0000}};
    }

    void customPropertiesKeepTheirTypes() {
        QFETCH(QString, type);
        QFETCH(QString, typed);
        QFETCH(Value, value);
        EditorFixture editor(starterMap({6, 6}));
        PanelSteps panel(editor);
        panel.click("Map");
        panel.pick("Add a property", type);
        panel.type("Property name", "loot");
        if (type == "Colour")
            panel.answerColor(QColor(255, 0, 0, 128));
        if (typed.isEmpty())
            panel.click("Property value");
        else
            panel.type("Property value", typed);
        QCOMPARE(editor.map().properties.size(), 1);
        QCOMPARE(editor.map().properties[0].name, "loot");
        QCOMPARE(editor.map().properties[0].value, value);
        panel.click("Remove the property");
        QVERIFY(editor.map().properties.isEmpty());
        editor.trigger("edit.undo");
        QCOMPARE(editor.map().properties[0].value, value);
    }

    void valuesAreEditedAtEveryDepthAndTheRestIsLeft() {
        const auto chest = [](const ValueList& loot, const Properties& more = {}) {
            return Properties{{"chest",
                               {Properties{{"glow", {ColorValue{0x80ff0000}}},
                                           {"mode", {"Dim", "Mode"}},
                                           {"loot", {loot}}} +
                                    more,
                                "Chest"}}};
        };
        const auto coins = [](int count) { return Value{Properties{{"coins", {count}}}, "Purse"}; };
        Map map = starterMap({6, 6});
        map.properties = chest({coins(7), {2.0}});
        EditorFixture editor(map);
        PanelSteps panel(editor);
        panel.click("Map");
        const auto shown = [&](const QString& name) {
            QList<QWidget*> found = editor.panel("properties").findChildren<QWidget*>();
            found.removeIf(
                [&](QWidget* it) { return !it->isVisible() || it->accessibleName() != name; });
            return found;
        };
        QCOMPARE(shown("Property value").size(), 7);
        user::typeInto(*shown("Property value")[5], "12");
        QCOMPARE(editor.map().properties, chest({coins(12), {2.0}}));
        QTest::mouseClick(shown("Remove the property")[6], Qt::LeftButton);
        QCOMPARE(editor.map().properties, chest({coins(12)}));
        panel.pick("Add an item", "Text");
        editor.type("key");
        QCOMPARE(editor.map().properties, chest({coins(12), {"key"}}));
        panel.pick("Add a member", "Point");
        editor.type("exit");
        panel.type("Y", "4.5");
        QCOMPARE(editor.map().properties,
                 chest({coins(12), {"key"}}, {{"exit", {QPointF(0, 4.5)}}}));
        while (editor.map() != map && editor.session().document().canUndo())
            editor.trigger("edit.undo");
        QVERIFY(editor.map() == map);
    }

    void aTileValueIsChosenFromTheSheets() {
        Map map = starterMap({6, 6});
        map.properties = {{"icon", Value::blank(ValueKind::Tile)}};
        EditorFixture editor(map);
        const Cell tile = Cell::ofTile({map.tileset.sheets[0].id, {1, 0}});
        PanelSteps panel(editor);
        panel.click("Map");
        panel.pickTile("Property value", {1, 0});
        QCOMPARE(editor.map().properties[0].value, Value{tile});
    }

    void twoPropertiesCannotShareAName() {
        Map map = starterMap({6, 6});
        map.properties = {{"a"}, {"b"}};
        EditorFixture editor(map);
        PanelSteps panel(editor);
        panel.click("Map");
        panel.type("Property name", "b");
        QVERIFY(editor.map() == map);
        editor.type("ig");
        QCOMPARE(editor.map().properties[0].name, "big");
    }
};

TW_REGISTER_TEST(PropertiesPanelTest)

} // namespace tilewright

#include "properties_panel_test.moc"
