#include "core/formats/exporting/exported_json.h"

#include "core/model/enum_names.h"

#include <QJsonDocument>

namespace tilewright {

QJsonArray framesJson(const ExportTile& tile) {
    QJsonArray frames;
    for (const ExportFrame& frame : tile.animation)
        frames.append(QJsonObject{{"tile", frame.index}, {"milliseconds", frame.milliseconds}});
    return frames;
}

QJsonArray boxesJson(const QList<QRect>& boxes) {
    QJsonArray all;
    for (const QRect box : boxes)
        all.append(QJsonArray{box.x(), box.y(), box.width(), box.height()});
    return all;
}

QJsonArray pointsJson(const QPolygonF& points) {
    QJsonArray pairs;
    for (const QPointF point : points)
        pairs.append(QJsonArray{point.x(), point.y()});
    return pairs;
}

QJsonObject textStyleJson(const TextStyle& style) {
    return {{"family", style.family},
            {"pixel_size", style.pixelSize},
            {"color", QColor::fromRgba(style.color.value_or(qRgb(0, 0, 0))).name(QColor::HexArgb)},
            {"bold", style.bold},
            {"italic", style.italic},
            {"underline", style.underline},
            {"strike_out", style.strikeOut},
            {"kerning", style.kerning},
            {"wrap", style.wrap},
            {"across", nameOf(style.across)},
            {"down", nameOf(style.down)}};
}

QJsonObject typesJson(const Tileset& tileset, const QString& owner) {
    QJsonObject types;
    for (const EnumType& type : tileset.enums) {
        QJsonArray choices;
        for (const EnumChoice& choice : type.choices)
            choices.append(choice.name);
        types[type.name] = QJsonObject{
            {"choices", choices}, {"flags", type.isFlags}, {"numbered", type.isNumbered}};
    }
    for (const ClassType& type : tileset.classes) {
        QJsonArray fields;
        for (const FieldType& field : type.fields)
            fields.append(QJsonObject{{"name", field.name},
                                      {"kind", nameOf(field.initial.kind())},
                                      {"type", field.initial.typeName},
                                      {"default", plainJsonOf(field.initial, owner)}});
        types[type.name] = QJsonObject{{"fields", fields}};
    }
    return types;
}

QByteArray openedJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).chopped(1);
}

} // namespace tilewright
