#include "tests/support/ldtk_samples.h"

#include "core/model/typed_values.h"
#include "tests/core/look/rule_samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tilewright {

Map typedRuleMap() {
    using Sample = RuleSample;
    Sample sample({12, 10});
    sample.paint({0, 5, 12, 5}, Sample::wall);
    sample.paint({3, 3, 4, 3}, Sample::ore);
    sample.paint({8, 5, 3, 2}, Sample::water);
    const Probe onRock{{}, {.group = "rock"}};
    sample.add(
        {.id = RuleId{900001},
         .probes = {onRock, {{0, -1}, {}, true}},
         .choices = {{{{Sample::tile(0), Sample::tile(1)}, {Sample::tile(4), Sample::tile(5)}}}},
         .pivot = {0.5, 1},
         .chance = 0.5,
         .leastJitter = {-2, 0},
         .mostJitter = {2, 0},
         .opacity = 0.5,
         .stops = false});
    sample.add({.id = RuleId{2},
                .probes = {onRock, {{1, 0}, {Sample::water}}},
                .choices = {{{{Sample::tile(2)}}}},
                .mirrorX = true});
    sample.add({.id = RuleId{77},
                .probes = {onRock},
                .choices = {{{{Sample::tile(8)}}, 3}, {{{Sample::tile(9)}}, 1}},
                .noise = RuleNoise{5}});
    Map map = sample.map;
    map.editLayer(sample.painted)->name = "Ground";
    map.editLayer(sample.ruled)->as<GridLayer>()->rules =
        RuleSource{Sample::set, sample.painted, 42};
    map.editLayer(sample.ruled)->parallax = {0.5, 1};
    map.tileset.enums = {{"Metal", {{"Iron"}, {"Gold"}}}};
    const ClassType key{"Key",
                        {{"metal", {"Iron", "Metal"}}},
                        0xffcc8800,
                        ObjectType{{.shape = ObjectShape::Tile,
                                    .size = {8, 8},
                                    .anchor = {0.5, 1},
                                    .tile = Sample::tile(15)},
                                   1}};
    const ClassType door{
        "Door",
        {{.name = "strength", .initial = {3}, .least = 1, .most = 9},
         {.name = "key", .initial = {ObjectRef()}, .required = true, .targets = {"Key"}},
         {.name = "route", .initial = {ValueList()}, .item = Value{QPointF()}, .isPath = true}},
        0xff4466aa,
        ObjectType{{.shape = ObjectShape::Rectangle, .size = {8, 16}}}};
    map.tileset.classes = {key, door};
    QList<MapObject> objects{objectOfType(key), objectOfType(door)};
    objects[0].id = ObjectId{1};
    objects[0].position = {12, 40};
    objects[0].properties = {{"metal", {"Gold", "Metal"}}};
    objects[1].id = ObjectId{2};
    objects[1].position = {72, 24};
    objects[1].properties = {{"key", {ObjectRef{ObjectId{1}}}},
                             {"route", {ValueList{{QPointF(4, 4)}, {QPointF(20, 12)}}}}};
    map.layers.append(
        {.id = map.unusedLayerId(), .name = "Things", .content = ObjectLayer{objects}});
    return map;
}

Result<void> writeLdtkProject(const ScratchFolder& folder, const QString& name) {
    TW_TRY(folder.save(typedRuleMap(), name));
    QJsonObject project = QJsonDocument::fromJson(folder.bytes(name)).object();
    QJsonObject first = project["levels"].toArray().first().toObject();
    first["identifier"] = "First";
    first["unknown"] = "kept";
    const QString copied = QString::fromUtf8(QJsonDocument(first).toJson())
                               .replace(QRegularExpression("\"[0-9a-f]{8}-"), "\"22222222-");
    QJsonObject second = QJsonDocument::fromJson(copied.toUtf8()).object();
    second["identifier"] = "Second";
    second["uid"] = 0;
    project["levels"] = QJsonArray{first, second};
    folder.put(name, QJsonDocument(project).toJson());
    return {};
}

} // namespace tilewright
