#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/tiled/document/json_syntax.h"
#include "core/formats/tiled/document/property_elements.h"
#include "core/io/json.h"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace tilewright::tiled {
namespace {

/// Builds the tree, and steps the parser over each array of cells, which becomes a block.
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
public:
    TreeBuilder(Document& document, rapidjson::MemoryStream& stream)
        : m_document(document), m_stream(stream) {}

    bool isTooDeep() const { return std::ssize(m_open) > limits::nesting; }

    bool Null() { return add(QJsonValue::Null); }
    bool Bool(bool value) { return add(value); }
    bool Int(int value) { return add(value); }
    bool Uint(unsigned value) { return Int64(value); }
    bool Int64(std::int64_t value) { return add(static_cast<qint64>(value)); }
    bool Uint64(std::uint64_t value) {
        return std::in_range<qint64>(value) ? add(static_cast<qint64>(value))
                                            : add(static_cast<double>(value));
    }
    bool Double(double value) { return add(value); }
    bool String(const char* text, rapidjson::SizeType size, bool) {
        return add(isAtCells() ? addBlock(QByteArray(text, size)) : QString::fromUtf8(text, size));
    }
    bool Key(const char* text, rapidjson::SizeType size, bool) {
        m_open.back().key = QString::fromUtf8(text, size);
        return true;
    }
    bool StartObject() { return open({}); }
    bool StartArray() {
        if (!isAtCells())
            return open({.isArray = true});
        const char* const start = m_stream.src_;
        const auto* end = static_cast<const char*>(std::memchr(start, ']', m_stream.end_ - start));
        m_stream.src_ = end ? end : m_stream.end_;
        return open({.block = addBlock(QByteArray::fromRawData(start, m_stream.src_ - start))});
    }
    bool EndObject(rapidjson::SizeType) {
        const QJsonObject closed = close().object;
        return add(isAtProperty() ? withTypedMembers(closed) : closed);
    }
    bool EndArray(rapidjson::SizeType) {
        const Container closed = close();
        return add(closed.isArray ? closed.array : closed.block);
    }

private:
    struct Container {
        bool isArray = false;
        QJsonArray array;
        QJsonObject object;
        QString key;
        QJsonValue block;
    };

    bool isAtCells() const {
        if (m_open.size() < 3 || m_open.back().key != u"data")
            return false;
        return std::all_of(m_open.begin(), m_open.end() - 1, [](const Container& outer) {
            return outer.isArray || outer.key == u"layers" || outer.key == u"chunks";
        });
    }

    bool isAtProperty() const {
        return m_open.size() >= 2 && m_open.back().isArray &&
               m_open[m_open.size() - 2].key == u"properties" &&
               std::ranges::count(m_open, QStringLiteral("properties"), &Container::key) == 1;
    }

    QJsonObject withTypedMembers(const QJsonObject& property) {
        if (!property["value"].isObject() && !property["value"].isArray())
            return property;
        if (!m_classes)
            m_classes = ClassTypes::around(m_document.path);
        return m_classes->withTypedMembers(property);
    }

    QJsonValue addBlock(const QByteArray& text) {
        m_document.blocks.append(text);
        return m_document.blocks.size() - 1;
    }

    bool open(Container container) {
        m_open.push_back(std::move(container));
        return !isTooDeep();
    }

    Container close() {
        Container closed = std::move(m_open.back());
        m_open.pop_back();
        return closed;
    }

    bool add(const QJsonValue& value) {
        if (m_open.empty())
            m_document.root = value.toObject();
        else if (m_open.back().isArray)
            m_open.back().array.append(value);
        else
            m_open.back().object.insert(m_open.back().key, value);
        return true;
    }

    Document& m_document;
    rapidjson::MemoryStream& m_stream;
    std::vector<Container> m_open;
    /// Looked for when the first class is met.
    std::optional<ClassTypes> m_classes;
};

} // namespace

Result<void> parseJsonDocument(Document& document) {
    rapidjson::MemoryStream stream(document.text.constData(), document.text.size());
    if (document.text.startsWith(byteOrderMark))
        stream.src_ += byteOrderMark.size();
    TreeBuilder builder(document, stream);
    const rapidjson::ParseResult outcome =
        rapidjson::Reader().Parse < rapidjson::kParseFullPrecisionFlag |
        rapidjson::kParseValidateEncodingFlag > (stream, builder);
    if (builder.isTooDeep())
        return fail(ErrorCode::TooLarge,
                    Tr::tr("The file nests more than %1 deep.").arg(limits::nesting),
                    document.path);
    if (outcome.IsError())
        return syntaxFailure(document.text, static_cast<qsizetype>(outcome.Offset()),
                             QString(rapidjson::GetParseError_En(outcome.Code())).chopped(1),
                             document.path);
    return {};
}

} // namespace tilewright::tiled
