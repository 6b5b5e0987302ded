#include "app/properties/fields/custom_properties.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"

#include <QJsonDocument>

namespace tilewright {
namespace {

/// The whole numbers that JSON holds exactly.
constexpr double largestExact = 9007199254740991.0;

/// In the order of `PropertyType`.
QStringList propertyTypeNames() {
    return {Tr::tr("Text"),      Tr::tr("Whole number"),  Tr::tr("Decimal number"),
            Tr::tr("Yes or no"), Tr::tr("Colour"),        Tr::tr("File"),
            Tr::tr("Object ID"), Tr::tr("Class, as JSON")};
}

QJsonValue firstValueOf(PropertyType type) {
    if (type == PropertyType::Int || type == PropertyType::Float || type == PropertyType::Object)
        return 0;
    if (type == PropertyType::Bool)
        return false;
    return type == PropertyType::Class ? QJsonValue(QJsonObject()) : QJsonValue(QString());
}

Property* propertyNamed(Properties& properties, const QString& name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

std::optional<QRgb> colorOfJson(const QJsonValue& value) {
    const QColor color(value.toString());
    return color.isValid() ? std::optional(color.rgba()) : std::nullopt;
}

QJsonValue jsonOfColor(std::optional<QRgb> color) {
    return color ? QColor::fromRgba(*color).name(QColor::HexArgb) : QString();
}

bool isClassText(const QString& text) {
    return QJsonDocument::fromJson(text.toUtf8()).isObject();
}

QString textOfClass(const QJsonValue& value) {
    return QString::fromUtf8(QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact));
}

QJsonValue classOfText(const QString& text) {
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

} // namespace

CustomProperties::CustomProperties(Shell& shell, Report report)
    : RowList(Tr::tr("Custom properties"), Tr::tr("Add a property")),
      m_shell(shell),
      m_report(std::move(report)) {
    auto* types = new QMenu(this);
    const QStringList names = propertyTypeNames();
    for (int type = 0; type < names.size(); ++type)
        types->addAction(names[type], this, [this, type] { add(static_cast<PropertyType>(type)); });
    connect(addButton(), &QToolButton::clicked, this, [this, types] {
        types->popup(addButton()->mapToGlobal(addButton()->rect().bottomLeft()));
    });
}

void CustomProperties::display(const Properties& properties) {
    const bool sameRows =
        std::ranges::equal(properties, m_properties, {}, &Property::type, &Property::type);
    m_properties = properties;
    if (!sameRows) {
        clearRows();
        m_fields.clear();
        for (int index = 0; index < properties.size(); ++index)
            addRow(index);
    }
    for (int index = 0; index < properties.size(); ++index) {
        m_fields[index].name->display(properties[index].name);
        m_fields[index].displayValue(properties[index].value);
    }
}

void CustomProperties::addRow(int index) {
    Row& row = m_fields.emplace_back();
    row.name = new TextField([this, index](const QString& name) {
        return TextField::isName(name) &&
               (name == m_properties.at(index).name || !propertyNamed(m_properties, name));
    });
    row.name->edited = [this, index](const QString& name) { rename(index, name); };
    describe(row.name, Tr::tr("Property name"));
    QWidget* value = valueControl(index, row);
    describe(value->focusProxy() ? value->focusProxy() : value, Tr::tr("Property value"),
             propertyTypeNames().at(static_cast<int>(m_properties.at(index).type)));
    QToolButton* removal = iconButton("remove", Tr::tr("Remove the property"));
    connect(removal, &QToolButton::clicked, this, [this, index] { remove(index); });
    value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    appendRow({{row.name, 1}, {value, 1}, {removal, 0}});
}

template <typename Control, typename FromJson, typename ToJson>
QWidget* CustomProperties::bindValue(int index, Row& row, Control* control, FromJson fromJson,
                                     ToJson toJson) {
    row.displayValue = [=](const QJsonValue& value) { control->display(fromJson(value)); };
    control->edited = [this, index, toJson](const typename Control::Value& value) {
        setValue(index, toJson(value), Control::step);
    };
    return control;
}

QWidget* CustomProperties::valueControl(int index, Row& row) {
    const auto text = [](const QJsonValue& value) { return value.toString(); };
    const auto number = [](const QJsonValue& value) { return value.toDouble(); };
    const auto flag = [](const QJsonValue& value) { return value.toBool(); };
    const auto whole = [](double value) { return QJsonValue(qRound64(value)); };
    const auto plain = [](const auto& value) { return QJsonValue(value); };
    switch (m_properties.at(index).type) {
    case PropertyType::Int:
        return bindValue(index, row, new NumberField(-largestExact, largestExact, 0), number,
                         whole);
    case PropertyType::Float:
        return bindValue(index, row, new NumberField(-largestExact, largestExact, 15), number,
                         plain);
    case PropertyType::Object:
        return bindValue(index, row, new NumberField(0, std::numeric_limits<int>::max(), 0), number,
                         whole);
    case PropertyType::Bool:
        return bindValue(index, row, new FlagField, flag, plain);
    case PropertyType::Color:
        return bindValue(index, row, new ColorField, colorOfJson, jsonOfColor);
    case PropertyType::File:
        return bindValue(index, row,
                         new PathField(m_shell, {Tr::tr("File"), {Tr::tr("All files") + " (*)"}}),
                         text, plain);
    case PropertyType::Class:
        return bindValue(index, row, new TextField(isClassText), textOfClass, classOfText);
    case PropertyType::String:
        break;
    }
    return bindValue(index, row, new TextField, text, plain);
}

void CustomProperties::add(PropertyType type) {
    Property added{QStringLiteral("property"), type, firstValueOf(type)};
    for (int number = 2; propertyNamed(m_properties, added.name); ++number)
        added.name = QStringLiteral("property%1").arg(number);
    m_report(
        Tr::tr("Add Property"),
        [added](Properties& properties) {
            if (!propertyNamed(properties, added.name))
                properties.append(added);
        },
        EditStep::Own);
    if (propertyNamed(m_properties, added.name)) {
        m_fields.back().name->setFocus();
        m_fields.back().name->selectAll();
    }
}

void CustomProperties::rename(int index, const QString& name) {
    m_report(
        Tr::tr("Rename Property"),
        [former = m_properties.at(index).name, name](Properties& properties) {
            if (Property* own = propertyNamed(properties, former);
                own && !propertyNamed(properties, name))
                own->name = name;
        },
        EditStep::Typing);
}

void CustomProperties::setValue(int index, const QJsonValue& value, EditStep step) {
    Property changed = m_properties.at(index);
    changed.value = value;
    m_report(
        Tr::tr("Change Property"),
        [changed](Properties& properties) {
            if (Property* own = propertyNamed(properties, changed.name))
                *own = changed;
            else
                properties.append(changed);
        },
        step);
}

void CustomProperties::remove(int index) {
    m_report(
        Tr::tr("Remove Property"),
        [name = m_properties.at(index).name](Properties& properties) {
            properties.removeIf([&](const Property& property) { return property.name == name; });
        },
        EditStep::Own);
}

} // namespace tilewright
