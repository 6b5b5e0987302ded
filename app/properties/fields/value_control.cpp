#include "app/properties/fields/value_control.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"

namespace tilewright {
namespace {

/// The whole numbers that a spin box holds exactly.
constexpr double largestExact = 9007199254740991.0;

template <typename Kind, typename Control, typename Get, typename Make>
ValueControl boundControl(Control* control, const ValueControl::Report& report, Get get,
                          Make make) {
    control->edited = [report, make](const typename Control::Value& shown) {
        report([data = Kind{make(shown)}](Value& value) { value.data = data; }, Control::step);
    };
    return {control, [control, get](const Value& value) {
                control->display(std::invoke(get, *value.as<Kind>()));
            }};
}

template <typename Kind, typename Control, typename Get = std::identity>
ValueControl boundControl(Control* control, const ValueControl::Report& report, Get get = {}) {
    return boundControl<Kind>(control, report, get, std::identity());
}

ValueControl classNameControl(const ValueControl::Report& report) {
    auto* field = new TextField;
    field->setPlaceholderText(valueKindName(ValueKind::Class));
    field->edited = [report](const QString& name) {
        report([name](Value& value) { value.typeName = name; }, TextField::step);
    };
    return {field, [field](const Value& value) { field->display(value.typeName); }};
}

/// A click takes the tile that is chosen in the palette.
ValueControl tileControl(Shell& shell, const ValueControl::Report& report) {
    auto* button = new QPushButton;
    fitToPanel(button);
    QObject::connect(button, &QPushButton::clicked, button, [&shell, report] {
        const Cell chosen = shell.session()->stamp().cells.at({});
        if (chosen.isTile())
            report([chosen](Value& value) { value.data = chosen; }, EditStep::Own);
        else
            shell.showNotice({.text = Tr::tr("Choose a tile in the Tiles panel first.")});
    });
    return {button, [button, &shell](const Value& value) {
                const Cell cell = *value.as<Cell>();
                const TileRef tile = cell.tile();
                const TileSheet* sheet =
                    cell.isTile() ? shell.session()->map().tileset.sheet(tile.sheet) : nullptr;
                button->setText(
                    sheet ? withoutMnemonics(sheet->name) +
                                QStringLiteral(" (%1, %2)").arg(tile.pos.column).arg(tile.pos.row)
                          : Tr::tr("Take the chosen tile"));
            }};
}

ValueControl summaryControl() {
    QLabel* label = hintLabel();
    label->setWordWrap(false);
    return {label, [label](const Value& value) {
                const auto* items = value.as<ValueList>();
                label->setText(items ? Tr::tr("Items: %1").arg(items->size())
                                     : valueKindName(value.kind()));
            }};
}

} // namespace

QString valueKindName(ValueKind kind) {
    const QStringList names{Tr::tr("Text"),      Tr::tr("Whole number"), Tr::tr("Decimal number"),
                            Tr::tr("Yes or no"), Tr::tr("Colour"),       Tr::tr("File"),
                            Tr::tr("Object ID"), Tr::tr("Class"),        Tr::tr("List"),
                            Tr::tr("Point"),     Tr::tr("Tile"),         Tr::tr("No value")};
    return names[static_cast<int>(kind)];
}

ValueControl ValueControl::of(ValueKind kind, Shell& shell, const Report& report) {
    switch (kind) {
    case ValueKind::Text:
        return boundControl<QString>(new TextField, report);
    case ValueKind::Int:
        return boundControl<qint64>(
            new NumberField(-largestExact, largestExact, 0), report,
            [](qint64 number) { return static_cast<double>(number); },
            [](double number) { return qRound64(number); });
    case ValueKind::Float:
        return boundControl<double>(new NumberField(-largestExact, largestExact, 15), report);
    case ValueKind::Bool:
        return boundControl<bool>(new FlagField, report);
    case ValueKind::Color:
        return boundControl<ColorValue>(new ColorField, report, &ColorValue::rgba);
    case ValueKind::File:
        return boundControl<FileValue>(
            new PathField(shell, {Tr::tr("File"), {Tr::tr("All files") + " (*)"}}), report,
            &FileValue::path);
    case ValueKind::Object:
        return boundControl<ObjectRef>(
            new NumberField(0, std::numeric_limits<int>::max(), 0), report,
            [](ObjectRef reference) { return static_cast<int>(reference.id); },
            [](double number) { return ObjectId{qRound(number)}; });
    case ValueKind::Class:
        return classNameControl(report);
    case ValueKind::Point:
        return boundControl<QPointF>(new PairField("X", "Y"), report);
    case ValueKind::Tile:
        return tileControl(shell, report);
    case ValueKind::List:
    case ValueKind::Null:
        break;
    }
    return summaryControl();
}

} // namespace tilewright
