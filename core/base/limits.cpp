#include "core/base/limits.h"

#include "core/base/tr.h"

namespace tilewright::limits {
namespace {

Result<void> checkSides(qint64 width, qint64 height, int largest, const QString& message,
                        const QString& file) {
    if (width >= 1 && height >= 1 && width <= largest && height <= largest)
        return {};
    return fail(width < 1 || height < 1 ? ErrorCode::Malformed : ErrorCode::TooLarge,
                message.arg(width).arg(height).arg(largest), file);
}

} // namespace

Result<void> checkMapSize(qint64 width, qint64 height, const QString& file) {
    return checkSides(width, height, mapSide,
                      Tr::tr("The map is %1x%2 cells. Each side must be from 1 to %3."), file);
}

Result<void> checkTileSize(qint64 width, qint64 height, const QString& file) {
    return checkSides(width, height, tileSide,
                      Tr::tr("Tiles are %1x%2 pixels. Each side must be from 1 to %3."), file);
}

Result<void> checkLayerCount(qint64 count, const QString& file) {
    if (count <= layers)
        return {};
    return fail(ErrorCode::TooLarge, Tr::tr("A map can have at most %1 layers.").arg(layers), file);
}

Result<void> checkImageSize(qint64 width, qint64 height, const QString& file) {
    TW_TRY(checkSides(width, height, imageSide,
                      Tr::tr("The image is %1x%2 pixels. Each side must be from 1 to %3."), file));
    if (width * height <= imagePixels)
        return {};
    return fail(ErrorCode::TooLarge,
                Tr::tr("The image is %1x%2 pixels. The limit is %3 megapixels; split it.")
                    .arg(width)
                    .arg(height)
                    .arg(imagePixels >> 20),
                file);
}

} // namespace tilewright::limits
