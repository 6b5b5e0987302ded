#include "core/formats/tiled/document/schema.h"
#include "core/formats/tiled/document/xml_syntax.h"

#include <QStringDecoder>
#include <QXmlStreamReader>

namespace tilewright::tiled {
namespace {

QString meaningOfNumbers(const QString& text) {
    QStringList numbers = QString(text).replace(u',', u' ').split(u' ');
    for (QString& number : numbers) {
        bool isNumber = false;
        const double value = number.toDouble(&isNumber);
        number = isNumber ? attributeText(value) : number;
    }
    return numbers.join(u' ');
}

QString meaningOfValue(const QString& type, const QString& text) {
    if (type == u"float")
        return meaningOfNumbers(text);
    if (type == u"bool")
        return text == u"true" || text == u"1" ? "1" : "0";
    return meaningOf(type == u"file" ? "source" : type, text);
}

class XmlOutliner {
public:
    XmlOutliner(const QString& text, const QList<QByteArray>& blocks)
        : m_text(text), m_blocks(blocks), m_xml(text) {}

    std::optional<Outline> read() {
        m_xml.readNext();
        if (const QStringView encoding = m_xml.documentEncoding();
            !encoding.isEmpty() && encoding.compare(u"UTF-8", Qt::CaseInsensitive) != 0)
            return std::nullopt;
        Outline file;
        if (m_xml.readNextStartElement())
            file.children.push_back(readElement());
        file.close = takeUpTo(m_text.size());
        return m_xml.hasError() ? std::nullopt : std::optional(std::move(file));
    }

private:
    QByteArray takeUpTo(qsizetype end) {
        const qsizetype start = std::exchange(m_taken, std::max(m_taken, end));
        return QStringView(m_text).sliced(start, m_taken - start).toUtf8();
    }

    qsizetype tagEnd() const { return std::min<qsizetype>(m_xml.characterOffset(), m_text.size()); }
    qsizetype tagStart() const { return m_text.lastIndexOf(u'<', tagEnd() - 1); }

    void readFacts(Outline& element) const {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const bool overrides = attributes.hasAttribute("template");
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QString key = attribute.name().toString();
            QString text = attribute.value().toString();
            if (typeOfAttribute(key) != ValueType::Text || key == u"points")
                text = meaningOfNumbers(text);
            if (overrides || !isImplied(element.name, key, text))
                element.facts[key] = meaningOf(key, text);
        }
    }

    Outline readElement() {
        static const QStringList unordered{"properties", "tileset", "tile",
                                           "imagelayer", "object",  "layer"};
        Outline element{.lead = takeUpTo(tagStart()),
                        .open = takeUpTo(tagEnd()),
                        .name = m_xml.name().toString()};
        readFacts(element);
        element.identity = identityOf(element.name, element.facts);
        element.isUnordered = unordered.contains(element.name);
        QString content;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isStartElement())
                element.children.push_back(readElement());
            else if (m_xml.isCharacters())
                content += m_xml.text();
            else if (m_xml.processingInstructionTarget() == u"cells")
                element.cells = m_blocks.value(m_xml.processingInstructionData().toInt());
        }
        if (element.cells)
            takeUpTo(tagStart());
        const bool isWhole = element.children.empty() && !element.cells;
        (isWhole ? element.open : element.close) += takeUpTo(tagEnd());
        if (element.name == u"property" || element.name == u"item") {
            const QString type = element.facts.value("type", "string");
            element.facts["type"] = type;
            if (type != u"class" && type != u"list")
                element.facts["value"] =
                    meaningOfValue(type, element.facts.value("value", content));
        } else if (isWhole && (element.name == u"text" || !content.trimmed().isEmpty())) {
            element.facts[{}] = content;
        }
        return element;
    }

    const QString& m_text;
    const QList<QByteArray>& m_blocks;
    QXmlStreamReader m_xml;
    qsizetype m_taken = 0;
};

} // namespace

std::optional<Outline> xmlOutlineOf(const QByteArray& text) {
    QList<QByteArray> blocks;
    QStringDecoder decoder(QStringDecoder::Utf8);
    const QString decoded = decoder(withCellsLifted(text, blocks));
    std::optional<Outline> file =
        decoder.hasError() ? std::nullopt : XmlOutliner(decoded, blocks).read();
    if (file && text.startsWith(byteOrderMark))
        file->open = byteOrderMark.toByteArray();
    return file;
}

} // namespace tilewright::tiled
