#include "core/formats/ldtk/writing/entities.h"

#include "core/formats/exporting/exported_json.h"
#include "core/formats/ldtk/marks.h"
#include "core/formats/ldtk/project_file.h"
#include "core/formats/ldtk/writing/defaults.h"
#include "core/model/enum_names.h"

#include <QJsonDocument>

namespace tilewright::ldtk {
namespace {

constexpr QRgb usualEntityColor = 0x4fa3ff;

QString kindNameOf(const MapObject& object) {
    return object.className.isEmpty() ? nameOf(object.shape) : object.className;
}

/// LDtk's entities are at least a pixel in size.
QSize entitySizeOf(const MapObject& object) {
    return object.localBounds().size().toSize().expandedTo({1, 1});
}

/// The one of LDtk's four that stands for it.
ObjectShape entityShapeOf(const MapObject& object) {
    using enum ObjectShape;
    return object.shape == Point || object.shape == Ellipse || object.shape == Tile ? object.shape
                                                                                    : Rectangle;
}

const char* renderModeOf(ObjectShape shape) {
    if (shape == ObjectShape::Point || shape == ObjectShape::Tile)
        return shape == ObjectShape::Point ? "Cross" : "Tile";
    return shape == ObjectShape::Ellipse ? "Ellipse" : "Rectangle";
}

QString pointsText(const QPolygonF& points) {
    return QString::fromUtf8(QJsonDocument(pointsJson(points)).toJson(QJsonDocument::Compact));
}

/// From the top left of the object to the entity's pivot.
QPointF pivotOf(const MapObject& object, const MapObject& model) {
    return {model.anchor.x() * entitySizeOf(object).width(),
            model.anchor.y() * entitySizeOf(object).height()};
}

bool needsTileField(const MapObject& object, const MapObject& model, const ClassType& type) {
    return object.tile.isTile() && object.tile != model.tile &&
           !markOf(type)["field_gives_tile"].toBool();
}

} // namespace

Entities::Entities(const ValueWriter& values, Grids grids)
    : m_values(values),
      m_naming(values.naming()),
      m_map(m_naming.map()),
      m_grids(std::move(grids)),
      m_levelFields(values, std::nullopt) {
    const auto forEachObject =
        [this](const std::function<void(const MapObject&, PointGrid)>& visit) {
            for (const auto& [layer, grid] : m_grids) {
                for (const MapObject& object : layer->as<ObjectLayer>()->objects)
                    visit(object, grid);
            }
        };
    for (const ClassType& type : m_map.tileset.classes) {
        if (type.object)
            addKind(type.name, {});
    }
    forEachObject(
        [this](const MapObject& object, PointGrid) { addKind(kindNameOf(object), object); });
    for (Kind& kind : m_kinds)
        declareFields(kind);
    forEachObject([this](const MapObject& object, PointGrid grid) {
        Kind& kind = m_kinds[m_places[kindNameOf(object)]];
        const Properties own = valuesOf(object, kind);
        if (needsTileField(object, kind.model, kind.type))
            kind.fields.declareOnce({objectFieldPrefix + QStringLiteral("tile"), {Cell()}},
                                    {{"editorDisplayMode", "EntityTile"}});
        kind.fields.admit(own, grid);
        kind.hasOtherSizes |= entitySizeOf(object) != entitySizeOf(kind.model);
    });
    if (const ClassType* type = m_map.tileset.classType(m_map.className)) {
        for (const FieldType& field : type->fields)
            m_levelFields.declare(field, referenceLimits(field));
    }
    m_levelFields.admit(m_map.properties, levelGrid());
}

void Entities::addKind(const QString& name, const MapObject& first) {
    if (m_places.contains(name))
        return;
    const ClassType* known = m_map.tileset.classType(name);
    const ClassType type = known ? *known : ClassType();
    MapObject model = type.object ? type.object->model : first;
    if (!type.object || !model.points.isEmpty())
        model = {.shape = model.shape, .size = model.localBounds().size()};
    model.tile = model.tile.withFlips({});
    model.shape = model.shape == ObjectShape::Tile && m_naming.rectOf(model.tile).isNull()
                      ? ObjectShape::Rectangle
                      : entityShapeOf(model);
    const QString identifier = m_identifiers.take(identifierOf(name, "Entity"));
    const int uid = m_naming.uidOf(Naming::Scope::Entity, identifier, markOf(type), 0);
    m_places[name] = m_kinds.size();
    m_kinds.append({name, uid, identifier, type, model, FieldSet(m_values, uid)});
}

void Entities::declareFields(Kind& kind) {
    for (const FieldType& field : std::as_const(kind.type.fields))
        kind.fields.declare(field, referenceLimits(field));
    // Other levels may have values in those that an earlier save added.
    for (const QJsonValue json : markOf(kind.type)["object_fields"].toArray()) {
        const QString type = json["__type"].toString();
        const Value blank = type == u"Float"  ? Value{0.0}
                            : type == u"Bool" ? Value{false}
                            : type == u"Tile" ? Value{Cell()}
                                              : Value();
        kind.fields.declareOnce({json["identifier"].toString(), blank},
                                {{"canBeNull", json["canBeNull"]},
                                 {"editorDisplayMode", json["editorDisplayMode"]},
                                 {"tilesetUid", json["tilesetUid"]}});
    }
}

/// LDtk can name one kind of entity.
QJsonObject Entities::referenceLimits(const FieldType& field) const {
    if (field.targets.size() != 1 || !m_places.contains(field.targets.first()))
        return {};
    return {{"allowedRefs", "OnlySpecificEntity"},
            {"allowedRefsEntityUid", m_kinds[m_places[field.targets.first()]].uid}};
}

QJsonArray Entities::definitions() const {
    QJsonArray all;
    for (const Kind& kind : m_kinds) {
        const QSize size = entitySizeOf(kind.model);
        const QJsonValue tile = m_naming.rectOf(kind.model.tile);
        const bool isResizable = kind.hasOtherSizes || !markOf(kind.type)["fixed_size"].toBool();
        all.append(withDefaults("entity",
                                {{"uid", kind.uid},
                                 {"identifier", kind.identifier},
                                 {"doc", kind.identifier == kind.name ? QJsonValue() : kind.name},
                                 {"width", size.width()},
                                 {"height", size.height()},
                                 {"resizableX", isResizable},
                                 {"resizableY", isResizable},
                                 {"color", colorText(kind.type.color.value_or(usualEntityColor))},
                                 {"renderMode", renderModeOf(kind.model.shape)},
                                 {"tileRect", tile},
                                 {"tilesetId", tile.isObject() ? tile["tilesetUid"] : QJsonValue()},
                                 {"pivotX", kind.model.anchor.x()},
                                 {"pivotY", kind.model.anchor.y()},
                                 {"maxCount", kind.type.object ? kind.type.object->limit : 0},
                                 {"fieldDefs", kind.fields.definitions()}}));
    }
    return all;
}

QJsonObject Entities::instanceOf(const MapObject& object, const Layer& layer,
                                 std::optional<QPointF> world) const {
    const Kind& kind = m_kinds[m_places[kindNameOf(object)]];
    const PointGrid grid = m_grids.at(&layer);
    const QPoint at =
        (object.position + object.localBounds().topLeft() + pivotOf(object, kind.model)).toPoint();
    // A pivot on the right or bottom edge belongs to the cell before it.
    const auto cellOf = [&](int pixel, double pivot) {
        return floorDiv(pixel - (pivot == 1 ? 1 : 0), grid.side);
    };
    const QPointF pivot = kind.model.anchor;
    QJsonObject json{{"iid", m_naming.iidOf(object)},
                     {"defUid", kind.uid},
                     {"__identifier", kind.identifier},
                     {"px", QJsonArray{at.x(), at.y()}},
                     {"__grid", QJsonArray{cellOf(at.x(), pivot.x()), cellOf(at.y(), pivot.y())}},
                     {"__pivot", QJsonArray{pivot.x(), pivot.y()}},
                     {"width", entitySizeOf(object).width()},
                     {"height", entitySizeOf(object).height()},
                     {"__tags", markOf(kind.type)["tags"].toArray()},
                     {"__tile", m_naming.rectOf(object.tile)},
                     {"__smartColor", colorText(kind.type.color.value_or(usualEntityColor))},
                     {"fieldInstances", kind.fields.instances(valuesOf(object, kind), grid)}};
    if (world) {
        json["__worldX"] = qRound(at.x() + world->x());
        json["__worldY"] = qRound(at.y() + world->y());
    }
    return json;
}

QJsonArray Entities::levelFields(const Map& level) const {
    return m_levelFields.instances(level.properties, levelGrid());
}

Properties Entities::valuesOf(const MapObject& object, const Kind& kind) const {
    Properties values;
    const auto add = [&](const char* name, const Value::Data& data) {
        values.append({objectFieldPrefix + QLatin1String(name), {data}});
    };
    const QPointF topLeft = object.localBounds().topLeft();
    if (!object.name.isEmpty() || !kind.type.object)
        add("name", object.name);
    if (object.rotation != 0)
        add("rotation", object.rotation);
    if (object.rotation != 0 && -topLeft != pivotOf(object, kind.model))
        add("anchor", pointsText(QList{-topLeft}));
    if (!object.visible)
        add("hidden", true);
    if (object.shape == ObjectShape::Text)
        add("text", object.text);
    if (!object.points.isEmpty())
        add("points", pointsText(object.points.translated(-topLeft)));
    using enum ObjectShape;
    if (object.shape != kind.model.shape && object.shape != Text && object.shape != Polygon &&
        object.shape != Tile)
        add("shape", nameOf(object.shape));
    values += object.properties;
    if (needsTileField(object, kind.model, kind.type))
        add("tile", object.tile);
    return values;
}

} // namespace tilewright::ldtk
