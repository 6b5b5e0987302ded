#include "core/formats/image/formats.h"

#include "core/base/tr.h"
#include "core/formats/exporting/unused_art.h"
#include "core/io/file_batch.h"
#include "core/io/png_stream.h"
#include "core/render/strip_renderer.h"
#include "core/render/text_drawing.h"

#include <QtConcurrentRun>

namespace tilewright {
namespace {

Result<QSize> pictureSizeOf(QRect source, double scale, const QString& path) {
    if (source.isEmpty() || !(scale > 0))
        return fail(
            ErrorCode::InvalidArgument,
            Tr::tr("The picture would be empty. Choose a scale above 0 and a part inside the map."),
            path);
    const QSizeF size = QSizeF(source.size()) * scale;
    if (std::max(size.width(), size.height()) > PngStream::maxSide) {
        return fail(ErrorCode::TooLarge,
                    Tr::tr("The picture would be %1x%2 pixels, and the limit is %3 a side. Choose "
                           "a smaller scale or a part of the map.")
                        .arg(size.width(), 0, 'f', 0)
                        .arg(size.height(), 0, 'f', 0)
                        .arg(PngStream::maxSide),
                    path);
    }
    return size.toSize().expandedTo({1, 1});
}

/// Compresses each strip while the next is drawn.
Result<void> streamStrips(StripRenderer& renderer, int height, PngStream& png, Task& task) {
    QFuture<void> compressing;
    const auto waitForCompression = qScopeGuard([&] { compressing.waitForFinished(); });
    for (int top = 0; top < height; top += renderer.rowsPerStrip()) {
        TW_TRY(task.advance(double(top) / height));
        QImage strip = renderer.rows(top, std::min(renderer.rowsPerStrip(), height - top));
        strip.convertTo(QImage::Format_RGBA8888);
        if (strip.isNull())
            throw std::bad_alloc();
        compressing.waitForFinished();
        compressing = QtConcurrent::run([&png, strip] { png.append(strip); });
    }
    return {};
}

bool showsText(const Map& map) {
    return std::ranges::any_of(map.layers, [&](const Layer& layer) {
        const auto* content = layer.as<ObjectLayer>();
        return content && map.styleOf(layer).visible &&
               std::ranges::any_of(content->objects, [](const MapObject& object) {
                   return object.visible && object.shape == ObjectShape::Text;
               });
    });
}

Result<void> writePicture(const Map& map, const QString& path, const ExportOptions& options,
                          Task& task) {
    const QRect source =
        map.pixelRect(options.region.value_or(map.bounds()).intersected(map.bounds()));
    TW_ASSIGN(const QSize size, pictureSizeOf(source, options.scale, path));
    const auto atlas = TileAtlas::build(withoutUnusedSheets(map));
    for (const Error& problem : atlas->problems())
        task.warn(problem.text());
    if (showsText(map) && !canDrawText())
        task.warn(Tr::tr("Text objects are left out, because no font is available."));

    FileBatch batch;
    TW_ASSIGN(QIODevice* const device, batch.open(path));
    StripRenderer renderer(map, *atlas, source, size);
    PngStream png(*device, size);
    TW_TRY(streamStrips(renderer, size.height(), png, task));
    if (!png.finish())
        return fail(ErrorCode::Io, Tr::tr("The picture could not be encoded."), path);
    return batch.commit();
}

} // namespace

QList<Format> imageFormats() {
    return {{.id = QStringLiteral("png"),
             .name = Tr::tr("PNG picture"),
             .extensions = {QStringLiteral("png")},
             .write = writePicture,
             // Nobody looks for data in a picture, so only what should show in one can be lost.
             .holds = Features::allBut({Feature::ArtBeyondEdge, Feature::ForeignLooks})}};
}

} // namespace tilewright
