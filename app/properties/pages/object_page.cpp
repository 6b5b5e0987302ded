#include "app/fields/tile_field.h"
#include "app/properties/pages/pages.h"
#include "core/edit/objects/objects.h"
#include "core/formats/tiled/kept_settings.h"
#include "core/model/typed_values.h"
#include "core/render/text_drawing.h"

#include <QCompleter>
#include <QFontDatabase>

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

/// Leaves the object where it is seen.
void setObjectPivot(MapObject& object, QPointF pivot) {
    const QPointF shift = pivot - std::exchange(object.anchor, pivot);
    object.position = object.transform().map(
        QPointF(shift.x() * object.size.width(), shift.y() * object.size.height()));
}

class ObjectPage : public SubjectPage<MapObject> {
public:
    explicit ObjectPage(Shell& shell) : SubjectPage(shell), m_problem(hintLabel()) {
        bindMember(Tr::tr("Name"), new TextField, &MapObject::name);
        m_class = bindClass({"types.fromObject"});
        m_problem->setForegroundRole(QPalette::BrightText);
        addWideRow(m_problem);
        addTemplateRows();
        rowsFor([](const MapObject& object) { return object.shape == ObjectShape::Text; });
        bindMember(Tr::tr("Text"), new LinesField, &MapObject::text);
        rowsForAll();
        // Several objects move together, so it is the first that has a position to show.
        bindParts(
            Tr::tr("Position"), new PairField(Tr::tr("X"), Tr::tr("Y")),
            [this](const MapObject&) { return m_first.position; },
            [this](MapObject& object, QPointF position) {
                const QPointF wanted = position + (object.position - m_first.position);
                moveObject(object, wanted - object.position);
                object.position = wanted;
            });
        rowsFor([](const MapObject& object) { return object.shape != ObjectShape::Point; });
        bindParts(
            Tr::tr("Size"), new PairField(Tr::tr("Width"), Tr::tr("Height"), 0),
            [](const MapObject& object) {
                return QPointF(object.localBounds().width(), object.localBounds().height());
            },
            [](MapObject& object, QPointF size) { setObjectSize(object, {size.x(), size.y()}); });
        bindMember(Tr::tr("Rotation"), new NumberField(-3600, 3600, 3, "°"), &MapObject::rotation,
                   Tr::tr("Degrees clockwise"));
        rowsForAll();
        bindCustomProperties();
        addLookRows();
        addTextRows();
    }

    std::optional<QString> present(const MapSession& session) override {
        const Map& map = session.map();
        QList<MapObject> objects;
        bool locked = false;
        for (const Layer& layer : map.layers) {
            const QList<MapObject> own = objectsAmong(map, layer.id, session.selectedObjects());
            locked = locked || (!own.isEmpty() && map.styleOf(layer).locked);
            objects += own;
        }
        if (objects.isEmpty())
            return std::nullopt;
        m_first = objects.first();
        const QString className = classOf(map.tileset, m_first);
        m_class->setPlaceholderText(m_first.className.isEmpty() ? className : QString());
        displayFields(objects);
        setEnabled(!locked);
        const ClassType* type = map.tileset.classType(className);
        m_problem->setText(type ? limitProblem(map, *type) : QString());
        form()->setRowVisible(m_problem, !m_problem->text().isEmpty());
        return objects.size() > 1 ? Tr::tr("Objects: %1").arg(objects.size())
                                  : Tr::tr("ID %1").arg(static_cast<int>(m_first.id));
    }

private:
    void addTemplateRows() {
        rowsFor([](const MapObject& object) { return !tiled::templateNameOf(object).isEmpty(); });
        auto* name = new TextField;
        name->setReadOnly(true);
        bindParts(Tr::tr("Template"), name, tiled::templateNameOf,
                  [](MapObject&, const QString&) {});
        auto* detach = addRow({}, new QPushButton(Tr::tr("Detach from Template")),
                              Tr::tr("Later changes to Tiled's template will not reach it"));
        connect(detach, &QPushButton::clicked, this, [this, detach] {
            apply(detach->text(), tiled::detachFromTemplate, EditStep::Own);
        });
    }

    void addLookRows() {
        addHeading(Tr::tr("Appearance"));
        bindMember({}, new FlagField(Tr::tr("Visible")), &MapObject::visible);
        bindParts(
            Tr::tr("Opacity"), new NumberField(0, 100, 1, "%"),
            [](const MapObject& object) { return object.opacity * 100; },
            [](MapObject& object, double percent) { object.opacity = percent / 100; });
        rowsFor([](const MapObject& object) { return object.shape == ObjectShape::Tile; });
        bindParts(
            Tr::tr("Picture"), new TileField(shell(), false),
            [](const MapObject& object) { return object.tile.withFlips({}); },
            [](MapObject& object, Cell tile) {
                object.tile = tile.withFlips(object.tile.flips());
            });
        rowsFor([](const MapObject& object) {
            return object.shape != ObjectShape::Point && object.points.isEmpty();
        });
        bindParts(
            Tr::tr("Pivot"), PairField::ofFactors(Tr::tr("Pivot X"), Tr::tr("Pivot Y"), -100, 100),
            [](const MapObject& object) { return object.anchor; }, setObjectPivot,
            Tr::tr("The point that its position gives: 0 is left or top, 1 is right or bottom"));
    }

    void addTextRows() {
        constexpr auto style = &MapObject::textStyle;
        rowsFor([](const MapObject& object) { return object.shape == ObjectShape::Text; });
        TextField* family =
            bindInner(Tr::tr("Font"), new TextField(TextField::isName), style, &TextStyle::family);
        // Listing the fonts is slow, and so waits until someone types.
        connect(family, &QLineEdit::textEdited, this, [family] {
            if (family->completer())
                return;
            family->setCompleter(new QCompleter(QFontDatabase::families(), family));
            family->completer()->setCaseSensitivity(Qt::CaseInsensitive);
            connect(family->completer(), qOverload<const QString&>(&QCompleter::activated), family,
                    [family](const QString& name) { family->edited(name); });
        });
        bindInner(Tr::tr("Font size"), new NumberField(1, limits::imageSide, 0, " px"), style,
                  &TextStyle::pixelSize);
        bindInner(Tr::tr("Colour"), new ColorField, style, &TextStyle::color);
        bindInner(Tr::tr("Horizontally"),
                  new ChoiceField(
                      {Tr::tr("Left"), Tr::tr("Centre"), Tr::tr("Right"), Tr::tr("Justified")}),
                  style, &TextStyle::across);
        bindInner(Tr::tr("Vertically"),
                  new ChoiceField({Tr::tr("Top"), Tr::tr("Centre"), Tr::tr("Bottom")}), style,
                  &TextStyle::down);
        for (const auto& [text, member] : {std::pair(Tr::tr("Bold"), &TextStyle::bold),
                                           {Tr::tr("Italic"), &TextStyle::italic},
                                           {Tr::tr("Underlined"), &TextStyle::underline},
                                           {Tr::tr("Struck out"), &TextStyle::strikeOut},
                                           {Tr::tr("Wrap lines"), &TextStyle::wrap},
                                           {Tr::tr("Kerning"), &TextStyle::kerning}})
            bindInner({}, new FlagField(text), style, member);
    }

    void apply(const QString& label, const Change& change, EditStep step) override {
        const auto changeOne = [&](MapObject& object) {
            const auto before = std::pair(object.text, object.textStyle);
            change(object);
            if (before != std::pair(object.text, object.textStyle))
                object.size = sizeToShowText(object);
        };
        const auto changeEach = [&](Map& map) {
            for (const Layer& layer : session().map().layers)
                editObjects(map, layer.id, session().selectedObjects(), changeOne);
        };
        editMap(label, changeEach, step);
    }

    MapObject m_first;
    ClassField* m_class = nullptr;
    QLabel* m_problem;
};

} // namespace

PropertyPage* newObjectPage(Shell& shell) {
    return new ObjectPage(shell);
}

} // namespace tilewright
