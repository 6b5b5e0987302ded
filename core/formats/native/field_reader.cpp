#include "core/formats/native/field_reader.h"

#include "core/base/tr.h"
#include "core/formats/native/row_code.h"
#include "core/io/files.h"

#include <QColor>

#include <cmath>

namespace tilewright::native {

tl::unexpected<Error> FieldReader::refuse(const QString& cause) const {
    return fail(ErrorCode::Malformed, Tr::tr("At “%1”: %2").arg(m_place.join(u'.'), cause), m_file);
}

tl::unexpected<Error> FieldReader::expected(const QString& what) const {
    return refuse(Tr::tr("Expected %1.").arg(what));
}

void FieldReader::warn(const QString& text) const {
    m_task.warn(Error{ErrorCode::Malformed, text, m_file}.text());
}

void FieldReader::warnOfUnread(const QJsonObject& json) const {
    for (const QString& key : json.keys())
        warn(Tr::tr("“%1” is not part of the format and was left out.").arg(key));
}

Result<QJsonObject> FieldReader::objectIn(const QJsonValue& value) const {
    if (!value.isObject())
        return expected("{…}");
    return value.toObject();
}

Result<QJsonArray> FieldReader::arrayIn(const QJsonValue& value) const {
    if (!value.isArray())
        return expected("[…]");
    return value.toArray();
}

Result<QString> FieldReader::textIn(const QJsonValue& value) const {
    if (!value.isString())
        return expected("\"…\"");
    return value.toString();
}

Result<int> FieldReader::choiceIn(const QJsonValue& value, const QStringList& choices) const {
    const qsizetype index = choices.indexOf(value.toString());
    if (index < 0)
        return expected(Tr::tr("one of %1").arg(choices.join(", ")));
    return static_cast<int>(index);
}

Result<double> FieldReader::numberIn(const QJsonValue& value, FieldRule rule, bool whole) const {
    const double number = value.toDouble(std::nan(""));
    if (number >= rule.least && number <= rule.most && (!whole || number == std::floor(number)))
        return number;
    const QString range =
        whole ? Tr::tr("a whole number from %1 to %2") : Tr::tr("a number from %1 to %2");
    return expected(range.arg(rule.least, 0, 'g', 10).arg(rule.most, 0, 'g', 10));
}

Result<void> FieldReader::checkPartCount(const QJsonValue& value, qsizetype count) const {
    if (value.toArray().size() != count)
        return expected(Tr::tr("a list of %1 numbers").arg(count));
    return {};
}

Result<void> FieldReader::read(const QJsonValue& value, bool& flag, FieldRule) const {
    if (!value.isBool())
        return expected(Tr::tr("one of %1").arg("true, false"));
    flag = value.toBool();
    return {};
}

Result<void> FieldReader::read(const QJsonValue& value, QString& text, FieldRule rule) const {
    TW_ASSIGN(text, textIn(value));
    if (rule.isPath)
        text = pathFromStored(text, m_file);
    return {};
}

Result<void> FieldReader::read(const QJsonValue& value, QByteArray& bytes, FieldRule) const {
    TW_ASSIGN(const QString text, textIn(value));
    const auto decoded =
        QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        return expected("Base64");
    bytes = *decoded;
    return {};
}

Result<void> FieldReader::read(const QJsonValue& value, QJsonObject& object, FieldRule) const {
    TW_ASSIGN(object, objectIn(value));
    return {};
}

Result<void> FieldReader::read(const QJsonValue& value, std::optional<QRgb>& color,
                               FieldRule) const {
    const QColor parsed = QColor::fromString(value.toString());
    if (!parsed.isValid())
        return expected("\"#aarrggbb\"");
    color = parsed.rgba();
    return {};
}

Result<void> FieldReader::read(const QJsonValue& value, Cell& tile, FieldRule) const {
    const std::string text = value.toString().toStdString();
    std::string_view rest = text;
    const std::optional<CellRun> run = takeRun(rest);
    if (!run || !run->stored.cell.isTile() || run->length != 1 || !rest.empty())
        return expected(Tr::tr("a tile, such as 0/5/2"));
    tile = run->stored.cell;
    return {};
}

Result<void> FieldReader::read(const QJsonValue& value, QList<Cell>& row, FieldRule) {
    TW_ASSIGN(const std::string text,
              textIn(value).map([](const QString& runs) { return runs.toStdString(); }));
    for (std::string_view rest = text; !rest.empty();) {
        const std::optional<CellRun> run = takeRun(rest);
        if (!run || row.size() + run->length > NamedStamp::largestSide)
            return expected(Tr::tr("a row of at most %1 cells").arg(NamedStamp::largestSide));
        row.insert(row.size(), run->length, run->stored.cell);
    }
    while (row.endsWith(Cell()))
        row.removeLast();
    return {};
}

Result<void> FieldReader::read(const QJsonValue& value, Property& property, FieldRule rule) {
    StoredProperty stored;
    TW_TRY(read(value, stored, rule));
    property = {stored.name, stored.restored(m_file)};
    return {};
}

Result<void> FieldReader::read(const QJsonValue& value, Value& custom, FieldRule rule) {
    StoredValue stored;
    TW_TRY(read(value, stored, rule));
    custom = stored.restored(m_file);
    return {};
}

Result<void> FieldReader::read(const QJsonValue& value, QMap<TilePos, TileData>& tiles,
                               FieldRule rule) {
    QList<PlacedTile> placed;
    TW_TRY(read(value, placed, rule));
    for (const PlacedTile& tile : placed) {
        if (tiles.contains(tile.pos))
            return refuse(
                Tr::tr("%1 occurs twice.")
                    .arg(QStringLiteral("[%1, %2]").arg(tile.pos.column).arg(tile.pos.row)));
        tiles.insert(tile.pos, tile);
    }
    return {};
}

Result<void> FieldReader::read(const QJsonValue& value, QJsonValue& anything, FieldRule) {
    anything = value;
    return {};
}

} // namespace tilewright::native
