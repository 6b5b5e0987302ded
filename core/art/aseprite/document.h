#pragma once

#include "core/art/aseprite/blending.h"
#include "core/base/result.h"

#include <QByteArrayView>
#include <QList>
#include <QMap>
#include <QRect>

/// Aseprite's file format, as its published specification describes it.
namespace tilewright::aseprite {

enum class ColorDepth { Indexed = 1, Grey = 2, Rgba = 4 }; ///< The value is the bytes of a pixel.
enum class LayerKind { Image, Group, Tilemap };
enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

struct Layer {
    LayerKind kind = LayerKind::Image;
    /// The index of the group that it is in, or -1.
    int parent = -1;
    /// Neither hidden nor a reference picture, and in no group that is.
    bool shown = true;
    /// Has no transparent index.
    bool background = false;
    BlendMode blendMode = BlendMode::Normal;
    int opacity = 255;
    quint32 tileset = 0;
};

/// Which bits of a tilemap's entries mean what.
struct TileBits {
    quint32 number = 0;
    quint32 horizontal = 0;
    quint32 vertical = 0;
    quint32 diagonal = 0;
};

/// What one layer shows in one frame.
struct Cel {
    QPoint position;
    int opacity = 255;
    /// How many layers later than its own it is drawn.
    int zIndex = 0;
    /// In pixels, or for a tilemap in tiles.
    QSize size;
    QByteArrayView data;
    bool compressed = true;
    std::optional<TileBits> tileBits;
};

struct Frame {
    int milliseconds = 100;
    /// By the index of their layer.
    QMap<int, Cel> cels;
    QList<QRgb> palette;
};

struct Tileset {
    QSize tileSize;
    qint64 count = 0;
    bool firstIsEmpty = true;
    /// The tiles below one another, compressed. Null when they lie in another file.
    QByteArrayView data;
};

/// A file's structure. Its pixels are still packed, and borrowed from the bytes that were read.
struct Document {
    QSize size;
    ColorDepth depth = ColorDepth::Rgba;
    int transparentIndex = 0;
    /// Groups are drawn by themselves first, and have an opacity and a blend mode.
    bool composesGroups = false;
    /// Empty when there is none.
    QSize grid;
    /// That of a tag which spans all frames.
    Direction direction = Direction::Forward;
    /// Bottom first. A group comes before its members.
    QList<Layer> layers;
    /// Never empty.
    QList<Frame> frames;
    QMap<quint32, Tileset> tilesets;
};

/// How many of a file's first bytes `isAseprite` looks at.
inline constexpr int signatureSize = 6;
bool isAseprite(QByteArrayView start);

[[nodiscard]] Result<Document> readDocument(QByteArrayView bytes, const QString& file);
[[nodiscard]] tl::unexpected<Error> damaged(const QString& cause, const QString& file);

} // namespace tilewright::aseprite
