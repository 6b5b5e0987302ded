#include "core/base/tr.h"
#include "core/formats/tiled/document/json_syntax.h"
#include "core/formats/tiled/document/property_elements.h"
#include "core/formats/tiled/document/schema.h"

#include <QJsonDocument>

namespace tilewright::tiled {
namespace {

/// Lays out the tree as Tiled does, to the space, and streams the cells into it.
class JsonWriter {
public:
    JsonWriter(const BlockWriter& writeBlock, QIODevice& device, Task& task)
        : m_writeBlock(writeBlock), m_device(device), m_task(task) {}

    Result<void> write(QJsonObject root) {
        if (root.value("type") == "map") {
            m_itemsPerLine = root.value("infinite").toBool() ? chunkSizeOf(root).width()
                                                             : root.value("width").toInt();
            root["compressionlevel"] = root.value("compressionlevel").toInt(-1);
        }
        writeObject(root, 0, Place::Layers);
        flush();
        return m_outcome;
    }

private:
    /// Only a layer's or chunk's "data" is a block; in a property's value, any key is the user's.
    enum class Place { Layers, Other, Property, Value };

    void flush() { m_device.write(std::exchange(m_text, {})); }

    void startLine(int depth) { m_text.append('\n').append(jsonIndent * depth, ' '); }

    static QByteArray compactJson(const QJsonValue& value) {
        return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    }

    void writeText(const QString& text) {
        m_text += '"';
        for (const QChar letter : text) {
            if (letter > u'\x7f')
                m_text += "\\u" + QByteArray::number(letter.unicode(), 16).rightJustified(4, '0');
            else if (letter == u'/')
                m_text += "\\/";
            else if (letter < u' ' || letter == u'"' || letter == u'\\')
                m_text += compactJson(QString(letter)).sliced(1).chopped(1);
            else
                m_text += letter.toLatin1();
        }
        m_text += '"';
    }

    void writeValue(const QJsonValue& value, int depth, Place place) {
        if (value.isObject())
            writeObject(value.toObject(), depth, place);
        else if (value.isArray())
            writeArray(value.toArray(), depth, place);
        else if (value.isString())
            writeText(value.toString());
        else if (value.toInteger(0) == value.toInteger(1))
            m_text += QByteArray::number(value.toInteger());
        else
            m_text += compactJson(value);
    }

    void writeArray(const QJsonArray& items, int depth, Place place) {
        m_text += '[';
        for (qsizetype index = 0; index < items.size(); ++index) {
            if (index > 0 && m_itemsPerLine > 0 && index % m_itemsPerLine == 0) {
                m_text += ',';
                startLine(depth);
            } else if (index > 0) {
                m_text += ", ";
            }
            writeValue(items[index], depth + 1, place);
        }
        m_text += ']';
    }

    void writeObject(const QJsonObject& element, int depth, Place place) {
        QJsonObject object = place == Place::Property ? withPlainMembers(element) : element;
        if (place != Place::Value) {
            for (const QJsonValue unknown : object.take(unknownXmlKey).toArray())
                m_task.warn(Tr::tr("This format cannot hold “%1”.").arg(unknown["tag"].toString()));
        }
        if (place == Place::Layers && object.value("type") == "tilelayer") {
            m_isBase64 = object.value("encoding") == "base64";
            if (m_isBase64)
                object["compression"] = object.value("compression").toString();
            else
                object.remove("encoding");
        }
        if (depth > 0)
            startLine(depth);
        m_text += depth > 0 ? "{\n" : "{";
        for (auto entry = object.constBegin(); entry != object.constEnd(); ++entry) {
            const QString key = entry.key();
            m_text.append(entry == object.constBegin() ? "" : ",\n")
                .append(jsonIndent * depth + 1, ' ');
            writeText(key);
            m_text += ':';
            if (place == Place::Layers && key == "data" && depth > 0)
                writeCells(entry->toInt());
            else
                writeValue(*entry, depth + 1, placeUnder(key, place));
        }
        startLine(depth);
        m_text += '}';
    }

    static Place placeUnder(const QString& key, Place place) {
        if (key == "value" || place == Place::Value)
            return Place::Value;
        if (key == "properties")
            return Place::Property;
        return key == "layers" || key == "chunks" ? place : Place::Other;
    }

    void writeCells(int block) {
        m_text += m_isBase64 ? '"' : '[';
        flush();
        if (m_outcome)
            m_outcome = m_writeBlock(block, m_device);
        m_text += m_isBase64 ? '"' : ']';
    }

    const BlockWriter& m_writeBlock;
    QIODevice& m_device;
    Task& m_task;
    /// What has not gone to the device yet.
    QByteArray m_text;
    /// Tiled breaks every array of a map where it breaks the rows of cells.
    int m_itemsPerLine = 0;
    bool m_isBase64 = false;
    Result<void> m_outcome;
};

} // namespace

Result<void> writeJsonDocument(const QJsonObject& root, const BlockWriter& writeBlock,
                               QIODevice& device, Task& task) {
    return JsonWriter(writeBlock, device, task).write(root);
}

} // namespace tilewright::tiled
