#include "core/formats/tiled/document/document.h"

#include "core/base/tr.h"
#include "core/formats/tiled/document/json_syntax.h"
#include "core/formats/tiled/document/xml_syntax.h"
#include "core/io/files.h"

#include <QBuffer>

namespace tilewright::tiled {
namespace {

bool isOfKind(const QJsonObject& root, DocumentKind kind) {
    const QString type = root["type"].toString();
    switch (kind) {
    case DocumentKind::Map:
        return type == "map" || (type.isEmpty() && root.contains("tilesets"));
    case DocumentKind::Tileset:
        return type == "tileset" || (type.isEmpty() && root.contains("tilewidth"));
    case DocumentKind::Template:
        return root["object"].isObject();
    }
    return false;
}

/// Tiled 1.9 alone calls the "type" of an object or tile its "class".
QJsonObject withClassKeys(QJsonObject element, bool isObjectOrTile) {
    if (isObjectOrTile && element.contains("type"))
        element["class"] = element.take("type");
    if (element.contains("objectgroup"))
        element["objectgroup"] = withClassKeys(element.value("objectgroup").toObject(), false);
    for (const QString key : {"layers", "tilesets", "tiles", "objects"}) {
        QJsonArray children;
        for (const QJsonValue child : element.value(key).toArray())
            children.append(withClassKeys(child.toObject(), key == u"tiles" || key == u"objects"));
        if (!children.isEmpty())
            element[key] = children;
    }
    return element;
}

} // namespace

Result<Document> readDocument(const QString& path, DocumentKind kind) {
    Document document{.path = path};
    TW_ASSIGN(document.text, readFile(path));
    const auto opening = std::ranges::find_if(
        std::as_const(document.text), [](char letter) { return letter == '<' || letter == '{'; });
    const bool isXml =
        opening != document.text.cend() && *opening == '<' && !document.text.startsWith("<<<<<<<");
    document.syntax = isXml ? Syntax::Xml : Syntax::Json;
    if (const auto parsed = isXml ? parseXmlDocument(document) : parseJsonDocument(document);
        !parsed) {
        TW_TRY(checkUtf8(document.text, path));
        TW_TRY(parsed);
    }
    if (isOfKind(document.root, kind))
        return document;
    return fail(ErrorCode::Unsupported,
                kind == DocumentKind::Map       ? Tr::tr("This is not a Tiled map.")
                : kind == DocumentKind::Tileset ? Tr::tr("This is not a Tiled tileset.")
                                                : Tr::tr("This is not a Tiled template."),
                path);
}

QJsonObject inFormerVersion(QJsonObject root, const Document* former) {
    for (const char* key : {"version", "tiledversion"}) {
        if (former && former->root.contains(key))
            root[key] = former->root[key];
    }
    return root.value("version") == "1.9" ? withClassKeys(root, false) : root;
}

Result<void> writeDocument(const QJsonObject& root, Syntax syntax, const BlockWriter& writeBlock,
                           const Document* former, QIODevice& device, Task& task) {
    const bool isXml = syntax == Syntax::Xml;
    const auto write = isXml ? writeXmlDocument : writeJsonDocument;
    const auto outlineOf = isXml ? xmlOutlineOf : jsonOutlineOf;
    const std::optional<Outline> before =
        former && former->syntax == syntax ? outlineOf(former->text) : std::nullopt;
    if (!before)
        return write(root, writeBlock, device, task);
    QBuffer draft;
    draft.open(QIODevice::WriteOnly);
    const auto writeIndex = [](int index, QIODevice& text) {
        text.write(QByteArray::number(index));
        return Result<void>();
    };
    TW_TRY(write(root, writeIndex, draft, task));
    draft.buffer().replace("\n", newlineOf(*former));
    const std::optional<Outline> after = outlineOf(draft.data());
    if (!after)
        return write(root, writeBlock, device, task);
    return writeMerged(*before, *after, writeBlock, device);
}

QSize chunkSizeOf(const QJsonObject& map) {
    const QJsonValue size = map["editorsettings"]["chunksize"];
    return QSize(size["width"].toInt(16), size["height"].toInt(16))
        .expandedTo({4, 4})
        .boundedTo({1024, 1024});
}

QByteArray newlineOf(const Document& document) {
    const qsizetype first = document.text.indexOf('\n');
    return first > 0 && document.text.at(first - 1) == '\r' ? "\r\n" : "\n";
}

} // namespace tilewright::tiled
