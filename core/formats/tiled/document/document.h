#pragma once

#include "core/base/result.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonObject>

#include <functional>

namespace tilewright::tiled {

enum class Syntax { Xml, Json };
enum class DocumentKind { Map, Tileset, Template };

/// A Tiled file in either syntax, as the tree that Tiled's JSON form describes. Cells are too many
/// for a tree: the "data" of each layer or chunk is an index into `blocks`.
struct Document {
    QString path;
    QJsonObject root;
    /// Numbers between commas, or base64. They may point into `text`.
    QList<QByteArray> blocks;
    QByteArray text;
};

/// The syntax is told by the content.
[[nodiscard]] Result<Document> readDocument(const QString& path, DocumentKind kind);

/// Writes the text of one block of cells. It is called in the order of the indices.
using BlockWriter = std::function<Result<void>(int index, QIODevice& device)>;

} // namespace tilewright::tiled
