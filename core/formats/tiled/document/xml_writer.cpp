#include "core/base/tr.h"
#include "core/formats/tiled/document/property_elements.h"
#include "core/formats/tiled/document/schema.h"
#include "core/formats/tiled/document/xml_syntax.h"

#include <QXmlStreamWriter>

namespace tilewright::tiled {
namespace {

QJsonObject propertyAsXml(const QJsonObject& given) {
    // What a version 1 file has kept of a class is in JSON's form.
    QJsonObject property = given["value"].isObject() ? ClassTypes().withTypedMembers(given) : given;
    if (property.value("type") == "string")
        property.remove("type");
    if (given["value"].isBool())
        property["value"] = given["value"].toBool() ? "true" : "false";
    return property;
}

bool isXmlName(const QString& name) {
    const auto isLetter = [](QChar letter) { return letter.isLetter() || letter == u'_'; };
    return !name.isEmpty() && isLetter(name.front()) &&
           std::ranges::all_of(name, [&](QChar letter) {
               return isLetter(letter) || letter.isDigit() || letter == u'-' || letter == u'.';
           });
}

class XmlWriter {
public:
    XmlWriter(const BlockWriter& writeBlock, QIODevice& device, Task& task)
        : m_writeBlock(writeBlock), m_device(device), m_task(task), m_xml(&device) {}

    Result<void> write(QJsonObject root) {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        const QString tag = root.take("type").toString();
        writeElement(tag, root);
        m_xml.writeEndDocument();
        return m_outcome;
    }

private:
    struct Child {
        const ChildRule* rule;
        QJsonValue value;
    };

    static QJsonValue takeKeys(QJsonObject& object, const QStringList& keys) {
        QJsonObject taken;
        for (const QString& key : keys) {
            if (object.contains(key))
                taken[key] = object.take(key);
        }
        return taken.isEmpty() ? QJsonValue(QJsonValue::Undefined) : taken;
    }

    static QJsonValue takeChild(QJsonObject& object, const ChildRule& rule) {
        if (rule.nesting == Nesting::Cells)
            return takeKeys(object, {"encoding", "compression", "data", "chunks"});
        if (rule.nesting != Nesting::Image)
            return object.take(rule.key);
        QStringList keys{imageDataKey};
        for (const ImageKey& known : imageKeys)
            keys.append(known.key);
        return takeKeys(object, keys);
    }

    /// What stands between the tags. There a carriage return or a blank text would not be read
    /// back.
    static QString takeText(const QString& tag, QJsonObject& object) {
        if (tag == "text")
            return object.take("text").toString();
        const QString value = object.value("value").toString();
        const bool hasLines = (tag == "property" || tag == "item") && value.contains(u'\n') &&
                              !value.contains(u'\r') && !value.trimmed().isEmpty();
        return hasLines ? object.take("value").toString() : QString();
    }

    void writeElement(const QString& tag, QJsonObject object) {
        const bool isValue = tag == "property" || tag == "item";
        const QString role = isValue && object.value("value").isArray() ? "list" : tag;
        if (isValue)
            object = propertyAsXml(object);
        QList<Child> children;
        for (const ChildRule& rule : childRules) {
            if (!appliesUnder(rule, role))
                continue;
            if (const QJsonValue value = takeChild(object, rule); !value.isUndefined())
                children.append({&rule, value});
        }
        const QJsonArray unknown = object.take(unknownXmlKey).toArray();
        const QString text = takeText(tag, object);

        m_xml.writeStartElement(tag);
        writeAttributes(tag, object);
        if (!text.isEmpty())
            m_xml.writeCharacters(storable(text));
        for (const Child& child : std::as_const(children))
            writeChild(*child.rule, child.value);
        for (const QJsonValue element : unknown)
            writeUnknown(element.toObject());
        m_xml.writeEndElement();
    }

    QString storable(QString text) {
        const qsizetype size = text.size();
        text.removeIf([](QChar letter) {
            return letter.unicode() >= 0xfffe ||
                   (letter < u' ' && letter != u'\n' && letter != u'\r' && letter != u'\t');
        });
        if (text.size() != size)
            m_task.warn(Tr::tr("XML cannot hold control characters; they were left out."));
        return text;
    }

    void writeAttributes(const QString& tag, QJsonObject object) {
        // What an instance states overrides its template, so nothing goes without saying.
        const bool overrides = object.contains("template");
        for (const QString& name : attributesOf(tag)) {
            const QJsonValue value = object.take(name);
            const QString text = attributeText(value);
            if (!value.isUndefined() && (overrides || !isImplied(tag, name, text)))
                m_xml.writeAttribute(name, storable(text));
        }
        for (auto other = object.constBegin(); other != object.constEnd(); ++other) {
            if (isXmlName(other.key()) && !other->isObject() && !other->isArray())
                m_xml.writeAttribute(other.key(), storable(attributeText(*other)));
            else
                m_task.warn(Tr::tr("This format cannot hold “%1”.").arg(other.key()));
        }
    }

    /// Rules that share a key are told apart by the type.
    void writeTyped(const ChildRule& first, QJsonObject object) {
        if (!first.type)
            return writeElement(first.tag, object);
        const QJsonValue type = object.take("type");
        const auto rule = std::ranges::find_if(
            childRules, [&](const ChildRule& known) { return known.type && type == known.type; });
        // In XML, a layer has no place of its own.
        for (const char* key : {"x", "y", "startx", "starty"})
            object.remove(key);
        writeElement(rule == childRules.end() ? first.tag : rule->tag, object);
    }

    void writeChild(const ChildRule& rule, const QJsonValue& value) {
        const QJsonArray items = value.toArray();
        switch (rule.nesting) {
        case Nesting::Item:
        case Nesting::Wrapped:
            if (rule.wrapper && !items.isEmpty())
                m_xml.writeStartElement(rule.wrapper);
            for (const QJsonValue item : items)
                writeTyped(rule, item.toObject());
            if (rule.wrapper && !items.isEmpty())
                m_xml.writeEndElement();
            return;
        case Nesting::Single:
            return writeTyped(rule, value.toObject());
        case Nesting::Marker:
            if (value.toBool())
                m_xml.writeEmptyElement(rule.tag);
            return;
        case Nesting::Points:
            return writePoints(rule.tag, items);
        case Nesting::Image:
            return writeImage(value.toObject());
        case Nesting::Cells:
            return writeCells(rule.tag, value.toObject());
        }
    }

    void writePoints(const QString& tag, const QJsonArray& points) {
        QStringList pairs;
        for (const QJsonValue point : points)
            pairs.append(attributeText(point["x"]) + u',' + attributeText(point["y"]));
        writeElement(tag, {{"points", pairs.join(u' ')}});
    }

    void writeImage(const QJsonObject& keys) {
        if (keys["image"].toString().isEmpty())
            return;
        QJsonObject attributes;
        for (const ImageKey& known : imageKeys)
            attributes.insert(known.attribute, keys[known.key]);
        if (attributes.contains("trans"))
            attributes["trans"] = attributes.value("trans").toString().remove(u'#');
        writeElement("image", attributes);
    }

    void writeCells(const QString& tag, QJsonObject object) {
        const QJsonValue block = object.take("data");
        const QJsonArray chunks = object.take("chunks").toArray();
        m_xml.writeStartElement(tag);
        writeAttributes(tag, object);
        for (const QJsonValue chunk : chunks)
            writeCells("chunk", chunk.toObject());
        if (block.isDouble() && m_writeBlock && m_outcome) {
            m_xml.writeCharacters({});
            m_outcome = m_writeBlock(block.toInt(), m_device);
        }
        m_xml.writeEndElement();
    }

    void writeUnknown(const QJsonObject& element) {
        if (!isXmlName(element["tag"].toString()))
            return;
        m_xml.writeStartElement(element["tag"].toString());
        const QJsonObject attributes = element["attributes"].toObject();
        for (auto attribute = attributes.begin(); attribute != attributes.end(); ++attribute) {
            if (isXmlName(attribute.key()))
                m_xml.writeAttribute(attribute.key(), storable(attribute->toString()));
        }
        if (const QString text = element["text"].toString(); !text.isEmpty())
            m_xml.writeCharacters(storable(text));
        for (const QJsonValue child : element["children"].toArray())
            writeUnknown(child.toObject());
        m_xml.writeEndElement();
    }

    const BlockWriter& m_writeBlock;
    QIODevice& m_device;
    Task& m_task;
    QXmlStreamWriter m_xml;
    Result<void> m_outcome;
};

} // namespace

Result<void> writeXmlDocument(const QJsonObject& root, const BlockWriter& writeBlock,
                              QIODevice& device, Task& task) {
    return XmlWriter(writeBlock, device, task).write(root);
}

} // namespace tilewright::tiled
