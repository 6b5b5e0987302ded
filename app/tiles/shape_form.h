#pragma once

#include "app/fields/property_page.h"

namespace tilewright {

/// The fields of one collision shape, and the tileset's physics layers.
class ShapeForm : public SubjectPage<MapObject> {
public:
    explicit ShapeForm(Shell& shell);

    /// `index` is -1 for none. While `chosen` gives several tiles, how the shape blocks is set for
    /// all of their shapes.
    void display(Cell tile, int index, std::function<QList<Cell>()> chosen);
    std::optional<QString> present(const MapSession& session) override;

private:
    void apply(const QString& label, const Change& change, EditStep step) override;
    void changeBlocking(Map& map, const std::function<void(CollisionShape&)>& change) const;
    QWidget* newPhysicsRow();
    /// Empty when cancelled.
    QString askForLayerName(const QString& title, const QString& present);
    void addPhysicsLayer();

    Cell m_tile;
    int m_index = -1;
    std::function<QList<Cell>()> m_chosen;
    FlagField* m_oneWay = new FlagField(Tr::tr("One-way"));
    ChoiceField* m_physicsLayer = new ChoiceField({});
    QString m_layerName;
};

} // namespace tilewright
