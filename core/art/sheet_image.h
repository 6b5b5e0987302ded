#pragma once

#include "core/base/result.h"
#include "core/model/image_source.h"

#include <QImage>

namespace tilewright {

/// The usual endings of the files that `decodeImage` reads, without the dot.
const QStringList& imageSuffixes();
/// By its ending or its first bytes.
bool isImageFile(const QString& path);

/// One step of an animation.
struct TimedFrame {
    int frame = 0;
    int milliseconds = 100;

    bool operator==(const TimedFrame&) const = default;
};

/// What an image file says about itself, without its pixels.
struct ImageFacts {
    /// Of one frame.
    QSize size;
    /// Qt's name for the format, or "aseprite".
    QByteArray format;
    /// The artist's grid, or the tiles of a tilemap layer. Empty when there is neither.
    QSize grid{};
    int frames = 1;
    /// In playing order, of the first `limits::frames`. Empty for a still picture.
    QList<TimedFrame> animation{};

    /// Whether other programs cannot be expected to read it.
    bool isAseprite() const { return format == "aseprite"; }
};

[[nodiscard]] Result<ImageFacts> readImageFacts(const ImageSource& source);

/// Decodes an image by its content, whatever its name, and leaves its pixel format as it is.
/// The colour key is not applied.
[[nodiscard]] Result<QImage> decodeImage(const ImageSource& source);

/// Straight-alpha `Format_ARGB32`, with pixels of the key's colour made transparent.
QImage keyedImage(const QImage& decoded, std::optional<QRgb> colorKey);

/// Both of the above.
[[nodiscard]] Result<QImage> loadImage(const ImageSource& source);

/// A source that holds the picture itself, as PNG.
ImageSource embeddedImage(const QImage& image);

/// Each refuses values that no sheet can have, naming `file`.
[[nodiscard]] Result<void> checkGrid(const SheetGrid& grid, const QString& file);
[[nodiscard]] Result<void> checkFrames(int frames, const QString& file);

/// `quarter` is an index of `autotile::quarters`. In a tile of odd size the later ones are larger.
QRect quarterRect(QRect tile, int quarter);

/// A transparent `Format_ARGB32` image.
QImage blankImage(QSize size);

/// Replaces pixels without blending. Both images are `Format_ARGB32`; what falls outside either
/// is skipped.
void copyPixels(const QImage& from, QRect part, QImage& to, QPoint at);

/// Pixel art stays crisp when it grows, and is averaged when it shrinks.
QImage scaledTile(const QImage& tile, QSize size);

/// A tile's picture as it is drawn with these flips.
QImage flippedImage(const QImage& image, Flips flips);

/// Whether this part of a `Format_ARGB32` image is transparent or of one colour.
bool isFlat(const QImage& image, QRect part);

/// Whether every pixel of this part of a `Format_ARGB32` image is transparent.
bool isTransparent(const QImage& image, QRect part);
/// Whether every one is opaque. The image may be premultiplied.
bool isOpaque(const QImage& image, QRect part);

} // namespace tilewright
