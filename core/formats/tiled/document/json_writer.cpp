#include "core/base/tr.h"
#include "core/formats/tiled/document/json_syntax.h"
#include "core/formats/tiled/document/property_elements.h"
#include "core/formats/tiled/document/schema.h"

#include <QJsonDocument>

namespace tilewright::tiled {
namespace {

/// Lays out the tree a key a line, with small objects on one line, and streams the cells into it.
class JsonWriter {
public:
    JsonWriter(const BlockWriter& writeBlock, QIODevice& device, Task& task)
        : m_writeBlock(writeBlock), m_device(device), m_task(task) {}

    Result<void> write(const QJsonObject& root) {
        writeObject(root, 0, Place::Layers);
        m_device.write("\n");
        return m_outcome;
    }

private:
    /// Only a layer's or chunk's "data" is a block; in a property's value, any key is the user's.
    enum class Place { Layers, Other, Property, Value };

    void writeCompact(const QJsonValue& value) {
        const QByteArray text = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        m_device.write(text.constData() + 1, text.size() - 2);
    }

    void startLine(int depth, bool afterItem = false) {
        m_device.write((afterItem ? ",\n" : "\n") + QByteArray(depth, ' '));
    }

    static bool holdsObjects(const QJsonValue& value) {
        return value.isObject() || value[0].isObject();
    }

    void writeValue(const QJsonValue& value, int depth, Place place) {
        if (place == Place::Value || !holdsObjects(value))
            return writeCompact(value);
        if (value.isObject())
            return writeObject(value.toObject(), depth, place);
        m_device.write("[");
        bool afterItem = false;
        for (const QJsonValue item : value.toArray()) {
            startLine(depth + 1, std::exchange(afterItem, true));
            writeValue(item, depth + 1, place);
        }
        startLine(depth);
        m_device.write("]");
    }

    void writeObject(const QJsonObject& element, int depth, Place place) {
        QJsonObject object = place == Place::Property ? withPlainMembers(element) : element;
        for (const QJsonValue unknown : object.take(unknownXmlKey).toArray())
            m_task.warn(Tr::tr("This format cannot hold “%1”.").arg(unknown["tag"].toString()));
        if (place != Place::Layers &&
            std::none_of(object.constBegin(), object.constEnd(), holdsObjects))
            return writeCompact(object);
        if (place == Place::Layers && object.contains("encoding"))
            m_isBase64 = object.value("encoding") == "base64";
        m_device.write("{");
        for (auto entry = object.constBegin(); entry != object.constEnd(); ++entry) {
            const QString key = entry.key();
            startLine(depth + 1, entry != object.constBegin());
            writeCompact(key);
            m_device.write(":");
            if (place == Place::Layers && key == "data" && depth > 0)
                writeCells(entry->toInt());
            else
                writeValue(*entry, depth + 1, placeUnder(key, place));
        }
        startLine(depth);
        m_device.write("}");
    }

    static Place placeUnder(const QString& key, Place place) {
        if (key == "value")
            return Place::Value;
        if (key == "properties")
            return Place::Property;
        return key == "layers" || key == "chunks" ? place : Place::Other;
    }

    void writeCells(int block) {
        m_device.write(m_isBase64 ? "\"" : "[\n");
        if (m_outcome)
            m_outcome = m_writeBlock(block, m_device);
        m_device.write(m_isBase64 ? "\"" : "]");
    }

    const BlockWriter& m_writeBlock;
    QIODevice& m_device;
    Task& m_task;
    bool m_isBase64 = false;
    Result<void> m_outcome;
};

} // namespace

Result<void> writeJsonDocument(const QJsonObject& root, const BlockWriter& writeBlock,
                               QIODevice& device, Task& task) {
    return JsonWriter(writeBlock, device, task).write(root);
}

} // namespace tilewright::tiled
