#include "app/tiles/shape_form.h"

#include "core/collision/collision_edits.h"
#include "core/tools/objects/object_geometry.h"

namespace tilewright {

ShapeForm::ShapeForm(Shell& shell) : SubjectPage(shell) {
    form()->setContentsMargins(0, 4, 4, 0);
    addRow({}, m_oneWay, Tr::tr("It blocks only what comes from above, like a platform."));
    m_oneWay->edited = [this](bool oneWay) {
        editMap(
            Tr::tr("Change %1").arg(m_oneWay->text()),
            [&](Map& map) {
                changeBlocking(map, [&](CollisionShape& shape) { shape.oneWay = oneWay; });
            },
            EditStep::Own);
    };
    addRow(Tr::tr("Physics"), newPhysicsRow());
    bindMember(Tr::tr("Name"), new TextField, &MapObject::name);
    bindClass();
    bindMember(Tr::tr("Position"), new PairField(Tr::tr("X"), Tr::tr("Y")), &MapObject::position);
    rowsFor([](const MapObject& outline) {
        return !hasCorners(outline) && outline.shape != ObjectShape::Point;
    });
    bindParts(
        Tr::tr("Size"), new PairField(Tr::tr("Width"), Tr::tr("Height"), 0),
        [](const MapObject& outline) {
            return QPointF(outline.size.width(), outline.size.height());
        },
        [](MapObject& outline, QPointF size) { outline.size = {size.x(), size.y()}; });
    rowsForAll();
    bindMember(Tr::tr("Rotation"), new NumberField(-360, 360, 2, QStringLiteral("°")),
               &MapObject::rotation);
    // Only Tiled heeds this, so it is shown only to take it back.
    rowsFor([](const MapObject& outline) { return !outline.visible; });
    bindMember({}, new FlagField(Tr::tr("Visible")), &MapObject::visible);
    rowsForAll();
    bindCustomProperties();
}

QWidget* ShapeForm::newPhysicsRow() {
    describe(m_physicsLayer, Tr::tr("Physics layer"),
             Tr::tr("Lets your game tell kinds of collision apart."));
    m_physicsLayer->edited = [this](int index) {
        const QString name = session().map().tileset.physicsLayers.value(index - 1);
        editMap(
            Tr::tr("Change %1").arg(m_physicsLayer->accessibleName()),
            [&](Map& map) {
                changeBlocking(map, [&](CollisionShape& shape) { shape.physicsLayer = name; });
            },
            EditStep::Own);
    };
    QToolButton* more = iconButton("more", Tr::tr("Physics Layers"));
    auto* menu = new QMenu(more);
    connect(more, &QToolButton::clicked, menu,
            [more, menu] { menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    const auto rename = [this](const QString& label, const QString& name) {
        editMap(
            label, [&](Map& map) { renamePhysicsLayer(map.tileset, m_layerName, name); },
            EditStep::Own);
    };
    QAction* adding =
        menu->addAction(Tr::tr("Add Physics Layer…"), this, [this] { addPhysicsLayer(); });
    QAction* renaming = menu->addAction(Tr::tr("Rename Physics Layer…"), this, [this, rename] {
        const QString label = plainLabel(Tr::tr("Rename Physics Layer…"));
        if (const QString name = askForLayerName(label, m_layerName); !name.isEmpty())
            rename(label, name);
    });
    QAction* removing = menu->addAction(Tr::tr("Remove Physics Layer"), this,
                                        [rename] { rename(Tr::tr("Remove Physics Layer"), {}); });
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        adding->setEnabled(session().map().tileset.physicsLayers.size() < mostPhysicsLayers);
        renaming->setEnabled(!m_layerName.isEmpty());
        removing->setEnabled(!m_layerName.isEmpty());
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_physicsLayer, 1);
    layout->addWidget(more);
    return row;
}

QString ShapeForm::askForLayerName(const QString& title, const QString& present) {
    FormDialog dialog(window(), title, Tr::tr("OK"));
    QLineEdit* field = dialog.addRow(Tr::tr("Name"), new QLineEdit(present));
    field->selectAll();
    connect(field, &QLineEdit::textChanged, &dialog, [&](const QString& text) {
        const bool isTaken = text.trimmed() != present &&
                             session().map().tileset.physicsLayers.contains(text.trimmed());
        dialog.setProblem(isTaken ? Tr::tr("Another physics layer has this name.") : QString());
    });
    return dialog.exec() == QDialog::Accepted ? field->text().trimmed() : QString();
}

void ShapeForm::addPhysicsLayer() {
    const QString label = plainLabel(Tr::tr("Add Physics Layer…"));
    const QString name = askForLayerName(label, {});
    const auto add = [&](Map& map) {
        map.tileset.physicsLayers.append(name);
        changeBlocking(map, [&](CollisionShape& shape) { shape.physicsLayer = name; });
    };
    if (!name.isEmpty())
        editMap(label, add, EditStep::Own);
}

void ShapeForm::display(Cell tile, int index, std::function<QList<Cell>()> chosen) {
    if (tile != m_tile || index != m_index)
        endStep();
    m_tile = tile;
    m_index = index;
    m_chosen = std::move(chosen);
    setVisible(shell().session() && present(session()));
}

std::optional<QString> ShapeForm::present(const MapSession& session) {
    const Tileset& tileset = session.map().tileset;
    if (m_index < 0)
        return std::nullopt;
    const CollisionShape shape =
        editableCollisionOf(m_tile, tileset, *session.atlas()).value(m_index);
    m_layerName = shape.physicsLayer;
    m_oneWay->display(shape.oneWay);
    m_physicsLayer->clear();
    m_physicsLayer->addItems(QStringList{Tr::tr("Default")} + tileset.physicsLayers);
    m_physicsLayer->display(static_cast<int>(tileset.physicsLayers.indexOf(m_layerName) + 1));
    displayFields({shape.outline});
    return shape.outline.name;
}

void ShapeForm::apply(const QString& label, const Change& change, EditStep step) {
    const auto changeShape = [&](Map& map) {
        Collision collision = editableCollisionOf(m_tile, map.tileset, *session().atlas());
        change(collision[m_index].outline);
        setCollision(map.tileset, m_tile, collision, *session().atlas());
    };
    if (m_index >= 0)
        editMap(label, changeShape, step);
}

void ShapeForm::changeBlocking(Map& map, const std::function<void(CollisionShape&)>& change) const {
    const QList<Cell> chosen = m_chosen();
    for (const Cell tile : chosen.size() > 1 ? chosen : QList<Cell>{m_tile}) {
        Collision collision = editableCollisionOf(tile, map.tileset, *session().atlas());
        for (int index = 0; index < collision.size(); ++index) {
            if (chosen.size() > 1 || index == m_index)
                change(collision[index]);
        }
        setCollision(map.tileset, tile, collision, *session().atlas());
    }
}

} // namespace tilewright
