#include "core/formats/tiled/document/document.h"

#include "core/base/tr.h"
#include "core/formats/tiled/document/json_syntax.h"
#include "core/formats/tiled/document/xml_syntax.h"
#include "core/io/files.h"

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

} // namespace

Result<Document> readDocument(const QString& path, DocumentKind kind) {
    Document document{.path = path};
    TW_ASSIGN(document.text, readFile(path));
    const auto opening = std::ranges::find_if(
        std::as_const(document.text), [](char letter) { return letter == '<' || letter == '{'; });
    const bool isXml =
        opening != document.text.cend() && *opening == '<' && !document.text.startsWith("<<<<<<<");
    TW_TRY(isXml ? parseXmlDocument(document) : parseJsonDocument(document));
    if (isOfKind(document.root, kind))
        return document;
    return fail(ErrorCode::Unsupported,
                kind == DocumentKind::Map       ? Tr::tr("This is not a Tiled map.")
                : kind == DocumentKind::Tileset ? Tr::tr("This is not a Tiled tileset.")
                                                : Tr::tr("This is not a Tiled template."),
                path);
}

} // namespace tilewright::tiled
