#include "core/edit/objects/point_values.h"

#include "core/model/typed_values.h"
#include "core/model/value_walk.h"

namespace tilewright {
namespace {

class PointRunFinder {
public:
    explicit PointRunFinder(const Tileset& tileset) : m_tileset(tileset) {}

    QList<PointRun> runs;

    void visitMembers(const Properties& members, const QString& className) {
        for (const auto& [name, value] : members) {
            if (!value.as<QPointF>() && !value.as<ValueList>() && !value.as<Properties>())
                continue;
            m_path.append(name);
            visit(value, fieldOf(m_tileset, className, name));
            m_path.removeLast();
        }
    }

private:
    void visit(const Value& value, const FieldType* field) {
        if (const auto* point = value.as<QPointF>())
            runs.append({m_path, QPolygonF() << *point});
        else if (const auto* items = value.as<ValueList>())
            visitItems(*items, field);
        else if (const auto* members = value.as<Properties>())
            visitMembers(*members, value.typeName.isEmpty() && field ? field->initial.typeName
                                                                     : value.typeName);
    }

    void visitItems(const ValueList& items, const FieldType* field) {
        PointRun run{m_path, {}, true, !field || field->isPath};
        for (const Value& item : items) {
            if (const auto* point = item.as<QPointF>())
                run.points << *point;
        }
        if (!items.isEmpty() && run.points.size() == items.size())
            return runs.append(run);
        for (qsizetype index = 0; index < items.size(); ++index) {
            m_path.resize(m_path.size() + 1);
            m_path.last() = index;
            visit(items[index], nullptr);
            m_path.removeLast();
        }
    }

    const Tileset& m_tileset;
    ValuePath m_path;
};

} // namespace

void changePoints(Properties& properties, const std::function<QPointF(QPointF)>& change) {
    if (properties.isEmpty())
        return;
    changeValues(properties, [&](const Value& value) {
        const auto* point = value.as<QPointF>();
        return point ? std::optional<Value::Data>(change(*point)) : std::nullopt;
    });
}

void movePoints(Properties& properties, QPointF by) {
    if (!by.isNull())
        changePoints(properties, [by](QPointF point) { return point + by; });
}

QList<PointRun> pointRunsOf(const Tileset& tileset, const MapObject& object) {
    PointRunFinder finder(tileset);
    if (!object.properties.isEmpty())
        finder.visitMembers(object.properties, classOf(tileset, object));
    return finder.runs;
}

} // namespace tilewright
