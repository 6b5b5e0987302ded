#include "app/properties/pages/pages.h"
#include "core/edit/objects/objects.h"

namespace tilewright {
namespace {

/// Polygons and polylines are as large as their points make them.
void setObjectSize(MapObject& object, QSizeF size) {
    if (object.shape == ObjectShape::Point)
        return;
    if (object.points.isEmpty()) {
        object.size = size;
        return;
    }
    const QSizeF former = object.localBounds().size();
    // Flattening would lose the points for good, such as while "0.5" is being typed.
    const auto scale = [](double from, double to) { return from > 0 && to > 0 ? to / from : 1; };
    object.points = QTransform::fromScale(scale(former.width(), size.width()),
                                          scale(former.height(), size.height()))
                        .map(object.points);
}

/// Shows the first selected object. A change goes to them all.
class ObjectPage : public SubjectPage<MapObject> {
public:
    explicit ObjectPage(Shell& shell) : SubjectPage(shell) {
        bindMember(Tr::tr("Name"), new TextField, &MapObject::name);
        bindMember(Tr::tr("Class"), new TextField, &MapObject::className);
        m_text = bindMember(Tr::tr("Text"), new TextField, &MapObject::text);
        bindParts(
            Tr::tr("Position"), new PairField(Tr::tr("X"), Tr::tr("Y")),
            [](const MapObject& object) { return object.position; },
            [this](MapObject& object, QPointF position) {
                object.position = position + (object.position - m_first.position);
            });
        m_size = bindParts(
            Tr::tr("Size"), new PairField(Tr::tr("Width"), Tr::tr("Height"), 0),
            [](const MapObject& object) {
                return QPointF(object.localBounds().width(), object.localBounds().height());
            },
            [this](MapObject& object, QPointF size) { resizeLikeFirst(object, size); });
        m_rotation = bindMember(Tr::tr("Rotation"), new NumberField(-3600, 3600, 3, "°"),
                                &MapObject::rotation, Tr::tr("Degrees clockwise"));
        bindMember({}, new FlagField(Tr::tr("Visible")), &MapObject::visible);
        bindCustomProperties();
    }

    std::optional<QString> present(const MapSession& session) override {
        QList<MapObject> objects;
        bool locked = false;
        for (const Layer& layer : session.map().layers) {
            const QList<MapObject> own =
                objectsAmong(session.map(), layer.id, session.selectedObjects());
            locked = locked || (!own.isEmpty() && session.map().styleOf(layer).locked);
            objects += own;
        }
        if (objects.isEmpty())
            return std::nullopt;
        m_first = objects.first();
        displayFields(m_first);
        setEnabled(!locked);
        form()->setRowVisible(m_text, m_first.shape == ObjectShape::Text);
        form()->setRowVisible(m_size, m_first.shape != ObjectShape::Point);
        form()->setRowVisible(m_rotation, m_first.shape != ObjectShape::Point);
        return objects.size() > 1 ? Tr::tr("Objects: %1").arg(objects.size())
                                  : Tr::tr("ID %1").arg(static_cast<int>(m_first.id));
    }

private:
    /// Only the side that was edited changes.
    void resizeLikeFirst(MapObject& object, QPointF size) const {
        QSizeF own = object.localBounds().size();
        if (size.x() != m_first.localBounds().width())
            own.setWidth(size.x());
        if (size.y() != m_first.localBounds().height())
            own.setHeight(size.y());
        setObjectSize(object, own);
    }

    void apply(const QString& label, const Change& change, EditStep step) override {
        const auto changeEach = [&](Map& map) {
            for (const Layer& layer : session().map().layers)
                editObjects(map, layer.id, session().selectedObjects(), change);
        };
        editMap(label, changeEach, step);
    }

    MapObject m_first;
    QWidget* m_text = nullptr;
    QWidget* m_size = nullptr;
    QWidget* m_rotation = nullptr;
};

} // namespace

PropertyPage* newObjectPage(Shell& shell) {
    return new ObjectPage(shell);
}

} // namespace tilewright
