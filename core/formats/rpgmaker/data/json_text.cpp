#include "core/formats/rpgmaker/data/json_text.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/files.h"
#include "core/io/json.h"

#include <QJsonArray>

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace tilewright::rpgmaker {

/// Notes where each token that the parser reports begins and ends.
class JsonText::Indexer : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Indexer> {
public:
    Indexer(JsonText& json, const rapidjson::MemoryStream& stream)
        : m_json(json), m_stream(stream), m_lastEnd(position()) {}

    bool Default() {
        int begin = m_lastEnd;
        while (QByteArrayView(" \t\r\n,:").contains(m_json.m_text.at(begin)))
            ++begin;
        m_lastEnd = position();
        m_json.m_spans.push_back({begin, m_lastEnd, nodeCount() + 1});
        return true;
    }
    bool StartObject() { return StartArray(); }
    bool EndObject(rapidjson::SizeType count) { return EndArray(count); }
    bool StartArray() {
        m_open.push_back(nodeCount());
        return Default() && m_open.size() <= limits::nesting;
    }
    bool EndArray(rapidjson::SizeType /*count*/) {
        Span& span = m_json.m_spans[m_open.back()];
        span.end = m_lastEnd = position();
        span.after = nodeCount();
        m_open.pop_back();
        return true;
    }

private:
    int position() const { return static_cast<int>(m_stream.Tell()); }
    int nodeCount() const { return m_json.nodeCount(); }

    JsonText& m_json;
    const rapidjson::MemoryStream& m_stream;
    int m_lastEnd;
    std::vector<Node> m_open;
};

Result<JsonText> JsonText::parse(const QByteArray& text, const QString& file) {
    constexpr QByteArrayView byteOrderMark("\xef\xbb\xbf");
    TW_TRY(checkUtf8(text, file));
    JsonText json;
    json.m_text = text;
    rapidjson::MemoryStream stream(text.constData(), text.size());
    while (text.startsWith(byteOrderMark) && std::cmp_less(stream.Tell(), byteOrderMark.size()))
        stream.Take();
    Indexer indexer(json, stream);
    const rapidjson::ParseResult parsed =
        rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, indexer);
    if (parsed.Code() == rapidjson::kParseErrorTermination)
        return fail(ErrorCode::TooLarge,
                    Tr::tr("The file nests deeper than %1 levels.").arg(limits::nesting), file);
    if (parsed.IsError())
        return syntaxFailure(text, static_cast<qsizetype>(parsed.Offset()),
                             QString(rapidjson::GetParseError_En(parsed.Code())).chopped(1), file);
    return json;
}

QByteArray JsonText::quoted(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArrayView JsonText::source(Node node) const {
    if (node == none)
        return {};
    return QByteArrayView(m_text).first(m_spans[node].end).sliced(m_spans[node].begin);
}

JsonText::Node JsonText::member(Node object, QByteArrayView key) const {
    if (!isObject(object))
        return none;
    Node found = none;
    for (Node name = object + 1; name < m_spans[object].after; name = m_spans[name + 1].after) {
        if (source(name).sliced(1).chopped(1) == key)
            found = name + 1;
    }
    return found;
}

std::vector<JsonText::Node> JsonText::elements(Node array) const {
    std::vector<Node> nodes;
    const Node end = isArray(array) ? m_spans[array].after : none;
    for (Node node = array + 1; node < end; node = m_spans[node].after)
        nodes.push_back(node);
    return nodes;
}

std::optional<int> JsonText::integer(Node node) const {
    bool isNumber = false;
    const double number = source(node).toDouble(&isNumber);
    if (!isNumber || std::abs(number) > 1e18)
        return std::nullopt;
    return static_cast<int>(static_cast<qint64>(number));
}

QString JsonText::string(Node node) const {
    if (!source(node).startsWith('"'))
        return {};
    return QJsonDocument::fromJson('[' + source(node).toByteArray() + ']')[0].toString();
}

void JsonText::replace(Node node, const QByteArray& json) {
    m_edits.push_back({m_spans[node].begin, m_spans[node].end, json});
}

void JsonText::setInteger(Node node, int value) {
    if (node != none && integer(node).value_or(0) != value)
        replace(node, QByteArray::number(value));
}

void JsonText::setString(Node node, const QString& value) {
    if (node != none && string(node) != value)
        replace(node, quoted(value));
}

QByteArray JsonText::separatorOf(const std::vector<Node>& elements) const {
    if (elements.size() < 2)
        return m_text.contains("\r\n") ? ",\r\n" : ",\n";
    return m_text.first(m_spans[elements[1]].begin).sliced(m_spans[elements[0]].end);
}

void JsonText::append(Node array, const QByteArrayList& values) {
    if (values.isEmpty())
        return;
    const std::vector<Node> present = elements(array);
    const QByteArray separator = separatorOf(present);
    const int at = present.empty() ? m_spans[array].begin + 1 : m_spans[present.back()].end;
    m_edits.push_back({at, at, separator.sliced(present.empty() ? 1 : 0) + values.join(separator)});
}

void JsonText::replaceElements(Node array, const QByteArrayList& values) {
    const std::vector<Node> present = elements(array);
    if (present.empty())
        replace(array, '[' + values.join(',') + ']');
    else
        m_edits.push_back({m_spans[present.front()].begin, m_spans[present.back()].end,
                           values.join(separatorOf(present))});
}

QByteArray JsonText::edited() const {
    std::vector<Edit> edits = m_edits;
    std::ranges::sort(edits, {}, &Edit::begin);
    QByteArray text;
    int done = 0;
    for (const Edit& edit : edits) {
        text.append(QByteArrayView(m_text).first(edit.begin).sliced(done)).append(edit.json);
        done = edit.end;
    }
    return text + m_text.sliced(done);
}

} // namespace tilewright::rpgmaker
