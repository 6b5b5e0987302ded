#include "core/formats/ldtk/entities.h"

#include "core/formats/exporting/exported_json.h"
#include "core/model/enum_names.h"

#include <QJsonDocument>

namespace tilewright::ldtk {
namespace {

constexpr auto entityColor = "#4FA3FF";

QString kindNameOf(const MapObject& object) {
    return object.className.isEmpty() ? nameOf(object.shape) : object.className;
}

/// LDtk's entities are at least a pixel in size.
QSize entitySizeOf(const MapObject& object) {
    return object.localBounds().size().toSize().expandedTo({1, 1});
}

const char* renderModeOf(ObjectShape shape) {
    if (shape == ObjectShape::Point)
        return "Cross";
    return shape == ObjectShape::Ellipse ? "Ellipse" : "Rectangle";
}

} // namespace

Entities::Entities(Project& project) : m_project(project) {
    std::vector<const MapObject*> objects;
    for (const Layer& layer : project.map().layers) {
        if (const auto* content = layer.as<ObjectLayer>()) {
            for (const MapObject& object : content->objects) {
                m_objectLayers[object.id] = layer.id;
                objects.push_back(&object);
            }
        }
    }
    UniqueNames names;
    for (const MapObject* object : objects) {
        Kind& kind = m_kinds[kindNameOf(*object)];
        if (!kind.first)
            kind = {project.takeUid(),
                    names.take(asciiIdentifier(kindNameOf(*object), "Entity")),
                    object,
                    {}};
        kind.fields.declare(project, fieldsOf(*object));
    }
}

QJsonArray Entities::definitions() const {
    QJsonArray all;
    for (const auto& [name, kind] : m_kinds) {
        const QSize size = entitySizeOf(*kind.first);
        all.append(withDefaults("entity", {{"uid", kind.uid},
                                           {"identifier", kind.identifier},
                                           {"doc", kind.identifier == name ? QJsonValue() : name},
                                           {"width", size.width()},
                                           {"height", size.height()},
                                           {"color", entityColor},
                                           {"renderMode", renderModeOf(kind.first->shape)},
                                           {"pivotX", 0},
                                           {"pivotY", 0},
                                           {"fieldDefs", kind.fields.definitions()}}));
    }
    return all;
}

QJsonObject Entities::instanceOf(const MapObject& object, QPoint layerOffset) const {
    const Kind& kind = m_kinds.at(kindNameOf(object));
    const QPoint at = (object.position + object.localBounds().topLeft()).toPoint();
    const QList<FieldValue> fields = fieldsOf(object);
    const auto tile = std::ranges::find(fields, QStringLiteral("Tile"), &FieldValue::type);
    const int grid = m_project.gridSize();
    return {{"iid", m_project.iid("object", static_cast<int>(object.id))},
            {"defUid", kind.uid},
            {"__identifier", kind.identifier},
            {"px", QJsonArray{at.x(), at.y()}},
            {"__grid", QJsonArray{floorDiv(at.x(), grid), floorDiv(at.y(), grid)}},
            {"__worldX", at.x() + layerOffset.x() + m_project.map().pixelOrigin().x()},
            {"__worldY", at.y() + layerOffset.y() + m_project.map().pixelOrigin().y()},
            {"__pivot", QJsonArray{0, 0}},
            {"width", entitySizeOf(object).width()},
            {"height", entitySizeOf(object).height()},
            {"__tags", QJsonArray()},
            {"__tile", tile == fields.end() ? QJsonValue() : tile->value},
            {"__smartColor", entityColor},
            {"fieldInstances", kind.fields.instances(fields)}};
}

QList<FieldValue> Entities::fieldsOf(const Properties& properties) const {
    QList<FieldValue> fields;
    for (const Property& property : properties)
        fields.append(fieldOf(m_project, m_objectLayers, property));
    return fields;
}

QList<FieldValue> Entities::fieldsOf(const MapObject& object) const {
    // The prefix keeps these apart from the user's own properties.
    Properties own{{"object_name", {object.name}}};
    if (object.rotation != 0)
        own.append({"object_rotation", {object.rotation}});
    if (!object.visible)
        own.append({"object_hidden", {true}});
    if (object.shape == ObjectShape::Text)
        own.append({"object_text", {object.text}});
    if (!object.points.isEmpty()) {
        const QJsonDocument points(
            pointsJson(object.points.translated(-object.localBounds().topLeft())));
        own.append({"object_points", {QString::fromUtf8(points.toJson(QJsonDocument::Compact))}});
    }
    QList<FieldValue> fields = fieldsOf(own + object.properties);
    const int tile = m_project.atlas().indexOf(m_project.job().tiles().numberOf(object.tile));
    if (tile >= 0) {
        const QRect rect = m_project.tileRect(tile);
        fields.append(
            {"object_tile", "Tile", m_project.tileRectJson(tile),
             QStringLiteral("%1,%2,%3,%3").arg(rect.x()).arg(rect.y()).arg(rect.width())});
    }
    return fields;
}

} // namespace tilewright::ldtk
