#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/tiled/document/schema.h"
#include "core/formats/tiled/document/xml_syntax.h"
#include "core/io/json.h"

#include <QXmlStreamReader>

#include <cmath>
#include <string_view>

namespace tilewright::tiled {

QByteArray withCellsLifted(const QByteArray& whole, QList<QByteArray>& blocks) {
    const std::string_view text(whole.constData(), whole.size());
    QByteArray rest;
    std::size_t copied = 0;
    for (std::size_t tag = text.find('<'); tag != text.npos; tag = text.find('<', tag + 1)) {
        const std::string_view here = text.substr(tag);
        if (here.starts_with("<![CDATA["))
            tag = std::min(text.find("]]>", tag), text.size());
        if (here.starts_with("<!--"))
            tag = std::min(text.find("-->", tag), text.size());
        if (!here.starts_with("<data encoding=") && !here.starts_with("<data compression=") &&
            !here.starts_with("<chunk "))
            continue;
        const std::string_view element = here.substr(0, here.find('<', 1));
        const std::size_t start = element.find('>') + 1;
        const std::string_view cells = element.substr(start);
        const std::string_view after = here.substr(element.size());
        if (start == 0 || cells.find('&') != cells.npos || cells.find('>') != cells.npos ||
            !(after.starts_with("</data") || after.starts_with("</chunk")))
            continue;
        rest.append(text.data() + copied, static_cast<qsizetype>(tag + start - copied));
        rest.append("<?cells " + QByteArray::number(blocks.size()) + "?>");
        blocks.append(QByteArray::fromRawData(element.data() + start, std::ssize(cells)));
        // Errors name lines. Searching is many times quicker than counting.
        for (auto line = cells.find('\n'); line != cells.npos; line = cells.find('\n', line + 1))
            rest.append('\n');
        copied = tag + element.size();
    }
    return rest.append(text.data() + copied, static_cast<qsizetype>(text.size() - copied));
}

namespace {

class XmlReader {
public:
    explicit XmlReader(Document& document)
        : m_document(document), m_xml(withCellsLifted(document.text, document.blocks)) {}

    Result<void> read() {
        if (m_xml.readNextStartElement()) {
            const QString tag = m_xml.name().toString();
            m_document.root = readElement(0);
            m_document.root["type"] = tag;
        }
        while (!m_xml.atEnd())
            m_xml.readNext();
        if (!m_xml.hasError())
            return {};
        const int line = static_cast<int>(m_xml.lineNumber());
        if (m_xml.error() == QXmlStreamReader::CustomError)
            return fail(ErrorCode::Malformed, m_xml.errorString(), m_document.path, line);
        QString cause = m_xml.errorString();
        if (cause.endsWith(u'.'))
            cause.chop(1);
        return syntaxFailure(m_document.text, offsetOfLine(line), cause, m_document.path);
    }

private:
    using Lists = QMap<QString, QJsonArray>;

    qsizetype offsetOfLine(int line) const {
        qsizetype offset = 0;
        while (--line > 0 && m_document.text.indexOf('\n', offset) >= 0)
            offset = m_document.text.indexOf('\n', offset) + 1;
        return offset;
    }

    double numberFrom(QStringView text) {
        bool valid = false;
        const double number = text.toDouble(&valid);
        if (valid && std::isfinite(number))
            return number;
        m_xml.raiseError(Tr::tr("“%1” should be a number.").arg(text.left(40)));
        return 0;
    }

    QJsonValue valueFrom(QStringView text, ValueType type) {
        if (type == ValueType::Number)
            return numberFrom(text);
        if (type == ValueType::Flag)
            return text == u"true" || (text != u"false" && numberFrom(text) != 0);
        if (type == ValueType::Text || !text.contains(u','))
            return text.toString();
        QJsonArray numbers;
        for (const QStringView part : text.split(u','))
            numbers.append(part.isEmpty() ? -1 : numberFrom(part));
        return numbers;
    }

    QJsonObject readAttributes() {
        QJsonObject object;
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            object[attribute.name()] =
                valueFrom(attribute.value(), typeOfAttribute(attribute.name()));
        }
        return object;
    }

    /// Reads to the element's end, calling `readChild` at each child's start. Returns its text.
    template <typename ReadChild>
    QString readContent(int depth, ReadChild readChild) {
        if (depth > limits::nesting)
            m_xml.raiseError(Tr::tr("The file nests more than %1 deep.").arg(limits::nesting));
        QString text;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isStartElement())
                readChild();
            else if (m_xml.isCharacters())
                text += m_xml.text();
            else if (m_xml.processingInstructionTarget() == u"cells")
                m_lifted = m_xml.processingInstructionData().toInt();
        }
        return text;
    }

    QJsonObject readElement(int depth) {
        const QString tag = m_xml.name().toString();
        QJsonObject object = readAttributes();
        const bool isValue = tag == "property" || tag == "item";
        const QString role = isValue && object.value("type") == "list" ? "list" : tag;
        Lists lists;
        const QString text = readContent(depth, [&] { readChild(role, object, lists, depth + 1); });
        for (auto list = lists.cbegin(); list != lists.cend(); ++list)
            object[list.key()] = list.value();
        if (tag == "text")
            object["text"] = text;
        else if (isValue)
            finishProperty(object, text);
        return object;
    }

    void finishProperty(QJsonObject& property, const QString& content) {
        const QString type = property.value("type").toString("string");
        const QString text = property.value("value").toString(content);
        property["type"] = type;
        bool isWhole = false;
        const qint64 whole = text.toLongLong(&isWhole);
        if (type == "class") {
            property.remove("value");
        } else if (type == "list") {
            property["value"] = property.value("value").toArray();
        } else if (type == "int" && isWhole) {
            property["value"] = whole;
        } else if (type == "int" || type == "float" || type == "object") {
            property["value"] = text.isEmpty() ? 0 : numberFrom(text);
        } else if (type == "bool") {
            property["value"] = text == "true" || text == "1";
        } else if (!property.contains(unknownXmlKey)) {
            property["value"] = text;
        }
    }

    void readChild(const QString& parentTag, QJsonObject& parent, Lists& lists, int depth) {
        const auto rule = std::ranges::find_if(childRules, [&](const ChildRule& known) {
            return m_xml.name() == QLatin1String(known.wrapper ? known.wrapper : known.tag) &&
                   appliesUnder(known, parentTag);
        });
        if (rule == childRules.end())
            return lists[unknownXmlKey].append(readUnknown(depth));
        const auto readTyped = [&] {
            QJsonObject child = readElement(depth);
            if (rule->type)
                child["type"] = rule->type;
            return child;
        };
        switch (rule->nesting) {
        case Nesting::Item:
            return lists[rule->key].append(readTyped());
        case Nesting::Wrapped:
            readContent(depth, [&] { lists[rule->key].append(readTyped()); });
            return;
        case Nesting::Single:
            parent[rule->key] = readTyped();
            return;
        case Nesting::Marker:
            parent[rule->key] = true;
            return m_xml.skipCurrentElement();
        case Nesting::Points:
            parent[rule->key] = pointsFrom(readElement(depth).value("points").toString());
            return;
        case Nesting::Image:
            return readImage(parent, depth);
        case Nesting::Cells:
            return readCells(parent, depth);
        }
    }

    QJsonArray pointsFrom(const QString& text) {
        QJsonArray points;
        for (const QString& pair : text.simplified().split(u' ', Qt::SkipEmptyParts)) {
            points.append(QJsonObject{{"x", numberFrom(pair.section(u',', 0, 0))},
                                      {"y", numberFrom(pair.section(u',', 1))}});
        }
        return points;
    }

    void readImage(QJsonObject& owner, int depth) {
        const QJsonObject attributes = readAttributes();
        for (const ImageKey& known : imageKeys) {
            if (attributes.contains(known.attribute))
                owner[known.key] = attributes[known.attribute];
        }
        readContent(depth, [&] {
            QJsonObject embedded;
            readCells(embedded, depth + 1);
            const QByteArray text = m_document.blocks.value(embedded.value("data").toInt(-1));
            owner[imageDataKey] = QString::fromLatin1(text).trimmed();
        });
    }

    /// Reads a `data` or `chunk` element into the keys of `owner`.
    void readCells(QJsonObject& owner, int depth) {
        const QJsonObject attributes = readAttributes();
        for (auto attribute = attributes.begin(); attribute != attributes.end(); ++attribute)
            owner[attribute.key()] = attribute.value();
        QJsonArray chunks;
        QByteArray listed;
        m_lifted = -1;
        const QString text = readContent(depth, [&] {
            if (m_xml.name() == u"chunk") {
                QJsonObject chunk;
                readCells(chunk, depth + 1);
                return chunks.append(chunk);
            }
            const QByteArray gid = m_xml.attributes().value("gid").toLatin1();
            listed += (gid.isEmpty() ? QByteArray("0") : gid) + ',';
            m_xml.skipCurrentElement();
        });
        if (!chunks.isEmpty()) {
            owner["chunks"] = chunks;
        } else if (m_lifted >= 0) {
            owner["data"] = m_lifted;
        } else {
            owner["data"] = m_document.blocks.size();
            m_document.blocks.append(listed.isEmpty() ? text.toLatin1() : listed);
        }
    }

    QJsonObject readUnknown(int depth) {
        QJsonObject element{{"tag", m_xml.name().toString()}};
        QJsonObject attributes;
        for (const QXmlStreamAttribute& attribute : m_xml.attributes())
            attributes[attribute.name()] = attribute.value().toString();
        QJsonArray children;
        const QString text = readContent(depth, [&] { children.append(readUnknown(depth + 1)); });
        element["attributes"] = attributes;
        element["children"] = children;
        element["text"] = children.isEmpty() ? text : text.trimmed();
        return element;
    }

    Document& m_document;
    QXmlStreamReader m_xml;
    /// The block whose place was passed last.
    int m_lifted = -1;
};

} // namespace

Result<void> parseXmlDocument(Document& document) {
    return XmlReader(document).read();
}

} // namespace tilewright::tiled
