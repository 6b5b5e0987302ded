#include "core/formats/tileset_formats.h"

#include "core/base/exceptions.h"
#include "core/base/tr.h"
#include "core/formats/godot/reading/tileset_reader.h"
#include "core/formats/tiled/reading/tileset_reader.h"

#include <QFileInfo>

namespace tilewright {
namespace {

struct TilesetFormat {
    const char* extension;
    Result<Tileset> (*read)(const QString& path, Task& task);
    /// Null when the extension is enough.
    bool (*recognises)(const QString& path) = nullptr;
};

/// Maps of several editors end in ".json" too.
bool looksLikeCustomTypes(const QString& path) {
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(1 << 16) : QByteArray();
    const qsizetype list = head.indexOf('[');
    return list >= 0 && list < head.indexOf('{') &&
           (head.contains("\"useAs\"") || head.contains("\"storageType\"") ||
            path.endsWith(u"types.json", Qt::CaseInsensitive));
}

constexpr auto tilesetFormats =
    std::to_array<TilesetFormat>({{"tsx", tiled::readTileset},
                                  {"tsj", tiled::readTileset},
                                  {"tx", tiled::readTemplateType},
                                  {"tj", tiled::readTemplateType},
                                  {"tiled-project", tiled::readCustomTypes},
                                  {"xml", tiled::readCustomTypes},
                                  {"json", tiled::readCustomTypes, looksLikeCustomTypes},
                                  {"tres", godot::readTileset},
                                  {"tscn", godot::readTileset}});

qsizetype tilesetFormatOf(const QString& path) {
    return importedTilesetExtensions().indexOf(QFileInfo(path).suffix().toLower());
}

} // namespace

QStringList importedTilesetExtensions() {
    QStringList extensions;
    for (const TilesetFormat& format : tilesetFormats)
        extensions.append(format.extension);
    return extensions;
}

bool isImportedTileset(const QString& path) {
    const qsizetype format = tilesetFormatOf(path);
    return format >= 0 &&
           (!tilesetFormats[format].recognises || tilesetFormats[format].recognises(path));
}

Result<Tileset> readImportedTileset(const QString& path, Task& task) {
    const qsizetype format = tilesetFormatOf(path);
    if (format < 0)
        return fail(ErrorCode::Unsupported, Tr::tr("This is no tileset of another editor."), path);
    const QString file = QFileInfo(path).absoluteFilePath();
    return catchExceptions([&] { return tilesetFormats[format].read(file, task); }, path);
}

} // namespace tilewright
