#pragma once

#include <QImage>

namespace tilewright {

/// Writes an Aseprite file a chunk at a time. Numbers have the meanings of the specification.
class AsepriteFile {
public:
    struct Layer {
        int flags = 1;
        int kind = 0;
        int level = 0;
        int blendMode = 0;
        int opacity = 255;
    };
    struct Place {
        int layer = 0;
        QPoint position{};
        int opacity = 255;
        int zIndex = 0;
    };

    explicit AsepriteFile(QSize size, int bits = 32, quint32 flags = 1, QSize grid = {16, 16});

    /// One layer with a picture and a time for each frame.
    static QByteArray ofFrames(const QList<QImage>& frames, const QList<int>& milliseconds,
                               QSize grid = {16, 16});
    /// Uses every kind of chunk and cel that is read.
    static QByteArray withEverything(int bits);

    /// Chunks go to the last frame.
    AsepriteFile& frame(int milliseconds = 100);
    AsepriteFile& layer(const Layer& layer);
    AsepriteFile& cel(const Place& place, const QImage& picture);
    AsepriteFile& rawCel(const Place& place, QSize size, const QByteArray& pixels);
    AsepriteFile& linkedCel(const Place& place, int frame);
    AsepriteFile& tilemapCel(const Place& place, QSize size, const QList<quint32>& entries);
    AsepriteFile& tileset(QSize tileSize, int count, const QByteArray& pixels);
    AsepriteFile& palette(const QList<QRgb>& colors);
    AsepriteFile& tag(int first, int last, int direction);

    QByteArray bytes() const;
    static QByteArray rgbaOf(const QImage& picture);

private:
    AsepriteFile& chunk(int type, const QByteArray& body);
    AsepriteFile& celChunk(const Place& place, int kind, const QByteArray& body);

    QByteArray m_header;
    QList<std::pair<int, QByteArrayList>> m_frames;
};

} // namespace tilewright
