#include "core/formats/tiled/parts/fields.h"

#include "core/art/sheet_image.h"
#include "core/formats/tiled/document/property_elements.h"
#include "core/formats/tiled/document/schema.h"
#include "core/io/files.h"

#include <QColor>
#include <QJsonDocument>

namespace tilewright::tiled {
namespace {

constexpr const char* noteName = "tilewright";

void appendProperties(QJsonObject& element, const QJsonArray& more) {
    QJsonArray all = element.take("properties").toArray();
    for (const QJsonValue property : more)
        all.append(property);
    if (!all.isEmpty())
        element["properties"] = all;
}

/// Tiled before 1.2 wrote JSON properties as one object.
QJsonArray takePropertyList(QJsonObject& element) {
    const QJsonValue stored = element.take("properties");
    const QJsonObject values = stored.toObject();
    const QJsonObject types = element.take("propertytypes").toObject();
    QJsonArray list = stored.toArray();
    for (auto entry = values.begin(); entry != values.end(); ++entry)
        list.append(
            QJsonObject{{"name", entry.key()}, {"type", types[entry.key()]}, {"value", *entry}});
    return list;
}

} // namespace

Foreign keep(const QJsonObject& rest) {
    return rest.isEmpty() ? Foreign() : Foreign{{foreignKey, rest}};
}

QJsonObject keptIn(const Foreign& foreign) {
    return foreign[foreignKey].toObject();
}

bool cameFromTiled(const Foreign& foreign) {
    return foreign.contains(foreignKey);
}

double bounded(double number) {
    constexpr double largest = 1e9;
    return std::clamp(number, -largest, largest);
}

QPointF bounded(QPointF point) {
    return {bounded(point.x()), bounded(point.y())};
}

std::optional<QRgb> takeColor(QJsonObject& element, const char* key) {
    const QColor color(element.value(key).toString());
    if (!color.isValid())
        return std::nullopt;
    element.remove(key);
    return color.rgba();
}

void putColor(QJsonObject& element, const char* key, std::optional<QRgb> color) {
    if (color)
        element[key] =
            QColor::fromRgba(*color).name(qAlpha(*color) == 255 ? QColor::HexRgb : QColor::HexArgb);
}

QJsonValue takeUnusual(QJsonObject& element, const char* key, const QJsonValue& usual) {
    return element.value(key) == usual ? QJsonValue(QJsonValue::Undefined) : element.take(key);
}

void putUnusual(QJsonObject& element, const char* key, const QJsonValue& value,
                const QJsonValue& usual) {
    if (value != usual)
        element[key] = value;
}

QString takeTypeName(QJsonObject& element) {
    const QString type = element.take("type").toString();
    const QString className = element.take("class").toString();
    return className.isEmpty() ? type : className;
}

void putUnlessEmpty(QJsonObject& element, const char* key, const QString& text) {
    if (!text.isEmpty())
        element[key] = text;
}

Properties takeProperties(QJsonObject& element, const QString& owner) {
    Properties properties;
    QJsonArray others;
    for (const QJsonValue entry : takePropertyList(element)) {
        if (const std::optional<Value> value = valueOfElement(entry.toObject(), owner))
            properties.append({entry["name"].toString(), *value});
        else
            others.append(entry);
    }
    appendProperties(element, others);
    return properties;
}

void putProperties(QJsonObject& element, const Properties& properties, const QString& owner) {
    appendProperties(element, propertyElements(properties, owner));
}

QJsonObject takeNote(QJsonObject& element) {
    QJsonArray list = takePropertyList(element);
    QJsonObject note;
    for (qsizetype index = list.size() - 1; index >= 0 && note.isEmpty(); --index) {
        const QJsonValue entry = list.at(index);
        if (entry["name"] == noteName)
            note = QJsonDocument::fromJson(entry["value"].toString().toUtf8()).object();
        if (!note.isEmpty())
            list.removeAt(index);
    }
    appendProperties(element, list);
    return note;
}

void putNote(QJsonObject& element, const QJsonObject& note) {
    if (note.isEmpty())
        return;
    const QString text = QString::fromUtf8(QJsonDocument(note).toJson(QJsonDocument::Compact));
    appendProperties(element,
                     {QJsonObject{{"name", noteName}, {"type", "string"}, {"value", text}}});
}

ImageSource takeImage(QJsonObject& element, const QString& owner) {
    element.remove("imageformat");
    if (const QString key = element.value("transparentcolor").toString(); key.size() == 6)
        element["transparentcolor"] = u'#' + key;
    return {pathFromStored(element.value("image").toString(), owner),
            QByteArray::fromBase64(element.take(imageDataKey).toString().toLatin1()),
            takeColor(element, "transparentcolor")};
}

QSize imageSizeOf(const ImageSource& image, const QJsonObject& element) {
    const QSize size = readImageFacts(image).value_or(ImageFacts()).size;
    return size.isEmpty() ? QSize(element["imagewidth"].toInt(), element["imageheight"].toInt())
                          : size;
}

} // namespace tilewright::tiled
