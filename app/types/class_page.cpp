#include "app/fields/tile_field.h"
#include "app/types/type_pages.h"

namespace tilewright {
namespace {

const QList<ObjectShape> plainObjectShapes{ObjectShape::Point, ObjectShape::Rectangle,
                                           ObjectShape::Ellipse, ObjectShape::Capsule};

class ClassPage : public NamedPage<ClassType> {
public:
    ClassPage(Shell& shell, const TypeChoice& choice) : NamedPage(shell, choice) {
        bindName(Tr::tr("Type name"),
                 [this](const QString& name) { return isTypeName(tileset(), name); });
        bindMember(Tr::tr("Colour"), new ColorField, &ClassType::color);
        bindParts(
            {}, new FlagField(Tr::tr("Can be placed on the map")),
            [](const ClassType& type) { return type.object.has_value(); },
            [this](ClassType& type, bool isPlaced) {
                type.object = isPlaced ? newObjectType(session().map(), {}).object : std::nullopt;
            },
            Tr::tr("It lies in the palette of types"));
        addLookRows();
        rowsFor([](const ClassType& type) { return type.object.has_value(); });
        bindInner(Tr::tr("Limit"), new NumberField(0, 1e9, 0), placedPart, &ObjectType::limit,
                  Tr::tr("The most that a map may have, such as 1 for the player"))
            ->setSpecialValueText(Tr::tr("No limit"));
        bindInner(Tr::tr("Godot scene"),
                  new PathField(
                      shell, {Tr::tr("Godot scene"), {Tr::tr("Godot scene") + " (*.tscn *.scn)"}}),
                  placedPart, &ObjectType::scene,
                  Tr::tr("Your own scene, which a Godot export places for each object"));
    }

    std::optional<QString> present(const MapSession& /*session*/) override {
        const ClassType* type = choice().classIn(tileset());
        if (!type)
            return std::nullopt;
        displayFields({*type});
        return type->name;
    }

private:
    // The rows that use these are only for types that can be placed.
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access)
    static constexpr auto placedPart = [](auto& type) -> auto& { return *type.object; };
    static constexpr auto modelOf = [](auto& type) -> auto& { return placedPart(type).model; };

    void rowsForModels(const std::function<bool(const MapObject&)>& applies) {
        rowsFor([applies](const ClassType& type) {
            return type.object && applies(type.object->model);
        });
    }

    void addLookRows() {
        rowsForModels([](const MapObject&) { return true; });
        bindParts(
            Tr::tr("Picture"), new TileField(shell()),
            [](const ClassType& type) { return modelOf(type).tile; },
            [this](ClassType& type, Cell tile) {
                MapObject& model = modelOf(type);
                setShape(model, tile.isTile() ? ObjectShape::Tile : ObjectShape::Rectangle);
                model.tile = tile;
                if (tile.isTile())
                    model.size = session().atlas()->tile(tile.tile()).size();
            });
        rowsForModels([](const MapObject& model) { return model.shape != ObjectShape::Tile; });
        bindParts(
            Tr::tr("Shape"),
            new ChoiceField(
                {Tr::tr("Point"), Tr::tr("Rectangle"), Tr::tr("Ellipse"), Tr::tr("Capsule")}),
            [](const ClassType& type) {
                return static_cast<int>(plainObjectShapes.indexOf(modelOf(type).shape));
            },
            [this](ClassType& type, int index) {
                setShape(modelOf(type), plainObjectShapes[index]);
            });
        rowsForModels([](const MapObject& model) {
            return model.shape != ObjectShape::Point && model.points.isEmpty();
        });
        bindParts(
            Tr::tr("Size"), new PairField(Tr::tr("Width"), Tr::tr("Height"), 0),
            [](const ClassType& type) {
                return QPointF(modelOf(type).size.width(), modelOf(type).size.height());
            },
            [](ClassType& type, QPointF size) { modelOf(type).size = {size.x(), size.y()}; });
        bindInner(
            Tr::tr("Pivot"), PairField::ofFactors(Tr::tr("Pivot X"), Tr::tr("Pivot Y"), -100, 100),
            modelOf, &MapObject::anchor,
            Tr::tr("The point that its position gives: 0 is left or top, 1 is right or bottom"));
    }

    void setShape(MapObject& model, ObjectShape shape) const {
        model.shape = shape;
        model.points.clear();
        if (shape == ObjectShape::Point)
            model.size = {0, 0};
        else if (model.size.isEmpty())
            model.size = session().map().tileSize;
    }

    std::pair<QList<ClassType>*, qsizetype> placeIn(Tileset& types) const override {
        return {&types.classes, choice().type};
    }
};

} // namespace

PropertyPage* newClassPage(Shell& shell, const TypeChoice& choice) {
    return new ClassPage(shell, choice);
}

} // namespace tilewright
