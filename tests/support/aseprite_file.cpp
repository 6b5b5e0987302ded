#include "tests/support/aseprite_file.h"

#include "core/io/compression.h"

#include <QtEndian>

namespace tilewright {
namespace {

template <typename Number>
QByteArray littleEndian(std::initializer_list<qint64> values) {
    QByteArray bytes;
    for (const qint64 value : values) {
        const Number stored = qToLittleEndian(static_cast<Number>(value));
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    return bytes;
}

constexpr auto octets = littleEndian<quint8>;
constexpr auto words = littleEndian<quint16>;
constexpr auto dwords = littleEndian<quint32>;

QByteArray zeros(int count) {
    return {count, '\0'};
}

QByteArray afterItsSize(const QByteArray& bytes) {
    return dwords({bytes.size() + 4}) + bytes;
}

} // namespace

AsepriteFile::AsepriteFile(QSize size, int bits, quint32 flags, QSize grid)
    : m_header(words({size.width(), size.height(), bits}) + dwords({flags}) + words({100}) +
               zeros(20) + words({grid.width(), grid.height()}) + zeros(84)) {}

QByteArray AsepriteFile::ofFrames(const QList<QImage>& frames, const QList<int>& milliseconds,
                                  QSize grid) {
    AsepriteFile file(frames[0].size(), 32, 1, grid);
    for (int index = 0; index < frames.size(); ++index) {
        file.frame(milliseconds[index]);
        if (index == 0)
            file.layer({});
        file.cel({}, frames[index]);
    }
    return file.bytes();
}

QByteArray AsepriteFile::withEverything(int bits) {
    const auto pixels = [bits](int count) {
        QByteArray bytes;
        for (int index = 0; index < count * bits / 8; ++index)
            bytes.append(static_cast<char>(bits == 8 ? index % 4 : index * 37));
        return bytes;
    };
    AsepriteFile file({8, 8}, bits, 3);
    file.frame().palette({0, 0xffff0000, 0x8000ff00, 0xff0000ff}).tileset({4, 4}, 2, pixels(32));
    file.layer({.flags = 9}).layer({.kind = 1, .blendMode = 12, .opacity = 200});
    file.layer({.level = 1}).layer({.kind = 2, .level = 1, .blendMode = 6}).tag(0, 1, 2);
    file.rawCel({}, {8, 8}, pixels(64)).tilemapCel({3, {-1, 1}}, {2, 1}, {1, 0xe0000001});
    file.celChunk({2, {5, 5}, 99, 1}, 2, words({4, 4}) + compress(pixels(16), Compression::Zlib));
    return file.frame(40).linkedCel({}, 0).linkedCel({3}, 0).bytes();
}

AsepriteFile& AsepriteFile::frame(int milliseconds) {
    m_frames.emplace_back(milliseconds, QByteArrayList());
    return *this;
}

AsepriteFile& AsepriteFile::layer(const Layer& layer) {
    return chunk(0x2004, words({layer.flags, layer.kind, layer.level, 0, 0, layer.blendMode}) +
                             octets({layer.opacity}) + zeros(3) + words({1}) + 'L' +
                             zeros(layer.kind == 2 ? 4 : 0));
}

AsepriteFile& AsepriteFile::cel(const Place& place, const QImage& picture) {
    return celChunk(place, 2,
                    words({picture.width(), picture.height()}) +
                        compress(rgbaOf(picture), Compression::Zlib));
}

AsepriteFile& AsepriteFile::rawCel(const Place& place, QSize size, const QByteArray& pixels) {
    return celChunk(place, 0, words({size.width(), size.height()}) + pixels);
}

AsepriteFile& AsepriteFile::linkedCel(const Place& place, int frame) {
    return celChunk(place, 1, words({frame}));
}

AsepriteFile& AsepriteFile::tilemapCel(const Place& place, QSize size,
                                       const QList<quint32>& entries) {
    QByteArray tiles;
    for (const quint32 entry : entries)
        tiles += dwords({entry});
    return celChunk(place, 3,
                    words({size.width(), size.height(), 32}) +
                        dwords({0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) + zeros(10) +
                        compress(tiles, Compression::Zlib));
}

AsepriteFile& AsepriteFile::tileset(QSize tileSize, int count, const QByteArray& pixels) {
    const QByteArray packed = compress(pixels, Compression::Zlib);
    return chunk(0x2023, dwords({0, 6, count}) + words({tileSize.width(), tileSize.height(), 1}) +
                             zeros(16) + dwords({packed.size()}) + packed);
}

AsepriteFile& AsepriteFile::palette(const QList<QRgb>& colors) {
    QByteArray body = dwords({colors.size(), 0, colors.size() - 1}) + zeros(8);
    for (const QRgb color : colors)
        body += zeros(2) + octets({qRed(color), qGreen(color), qBlue(color), qAlpha(color)});
    return chunk(0x2019, body);
}

AsepriteFile& AsepriteFile::tag(int first, int last, int direction) {
    return chunk(0x2018,
                 words({1}) + zeros(8) + words({first, last}) + octets({direction}) + zeros(14));
}

QByteArray AsepriteFile::bytes() const {
    QByteArray bytes = words({0xa5e0, m_frames.size()}) + m_header;
    for (const auto& [milliseconds, chunks] : m_frames)
        bytes +=
            afterItsSize(words({0xf1fa, chunks.size(), milliseconds}) + zeros(6) + chunks.join());
    return afterItsSize(bytes);
}

QByteArray AsepriteFile::rgbaOf(const QImage& picture) {
    const QImage rgba = picture.convertToFormat(QImage::Format_RGBA8888);
    return {reinterpret_cast<const char*>(rgba.constBits()), rgba.sizeInBytes()};
}

AsepriteFile& AsepriteFile::chunk(int type, const QByteArray& body) {
    m_frames.last().second.append(afterItsSize(words({type}) + body));
    return *this;
}

AsepriteFile& AsepriteFile::celChunk(const Place& place, int kind, const QByteArray& body) {
    return chunk(0x2005, words({place.layer, place.position.x(), place.position.y()}) +
                             octets({place.opacity}) + words({kind, place.zIndex}) + zeros(5) +
                             body);
}

} // namespace tilewright
