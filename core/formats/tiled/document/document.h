#pragma once

#include "core/base/task.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonObject>
#include <QSize>

#include <functional>

namespace tilewright::tiled {

enum class Syntax { Xml, Json };
enum class DocumentKind { Map, Tileset, Template };

/// A Tiled file in either syntax, as the tree that Tiled's JSON form describes. Cells are too many
/// for a tree: the "data" of each layer or chunk is an index into `blocks`.
struct Document {
    QString path;
    Syntax syntax = Syntax::Xml;
    QJsonObject root;
    /// Numbers between commas, or base64. They may point into `text`.
    QList<QByteArray> blocks;
    QByteArray text;
};

/// The syntax is told by the content.
[[nodiscard]] Result<Document> readDocument(const QString& path, DocumentKind kind);

inline constexpr QByteArrayView byteOrderMark("\xef\xbb\xbf");
/// Spaces for each level of JSON.
inline constexpr int jsonIndent = 4;

/// Of an infinite map, from its root.
QSize chunkSizeOf(const QJsonObject& map);
QByteArray newlineOf(const Document& document);

/// Writes the text of one block of cells, with the white space around it. It is called in the order
/// of the indices.
using BlockWriter = std::function<Result<void>(int index, QIODevice& device)>;

/// Gives a map or tileset the versions that `former` states, if any, and that version's words.
QJsonObject inFormerVersion(QJsonObject root, const Document* former);

/// Lays out `root` as Tiled does. Given the `former` document that it replaces, whatever means the
/// same in both keeps that one's bytes.
[[nodiscard]] Result<void> writeDocument(const QJsonObject& root, Syntax syntax,
                                         const BlockWriter& writeBlock, const Document* former,
                                         QIODevice& device, Task& task);

} // namespace tilewright::tiled
