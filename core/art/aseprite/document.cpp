#include "core/art/aseprite/document.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QtEndian>

namespace tilewright::aseprite {
namespace {

constexpr quint16 fileMagic = 0xa5e0;
constexpr quint16 frameMagic = 0xf1fa;
constexpr int paletteSize = 256;

enum class Chunk : quint16 {
    OldPalette = 0x0004,
    SixBitPalette = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    Tags = 0x2018,
    Palette = 0x2019,
    Tileset = 0x2023,
};

enum class CelKind : quint16 { Raw, Linked, Compressed, Tilemap };

/// Reads little-endian fields. Past the end it gives zeros, and remembers.
class Fields {
public:
    explicit Fields(QByteArrayView bytes) : m_rest(bytes) {}

    bool ranOut() const { return m_ranOut; }

    QByteArrayView take(qint64 count) {
        m_ranOut = m_ranOut || count < 0 || count > m_rest.size();
        if (m_ranOut)
            return {};
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }
    QByteArrayView rest() { return take(m_rest.size()); }
    quint8 byte() { return number<quint8>(); }
    quint16 word() { return number<quint16>(); }
    qint16 signedWord() { return number<qint16>(); }
    quint32 dword() { return number<quint32>(); }
    QSize size() {
        const int width = word();
        return {width, word()};
    }
    void skipText() { take(word()); }

private:
    template <typename Number>
    Number number() {
        const QByteArrayView bytes = take(sizeof(Number));
        return m_ranOut ? 0 : qFromLittleEndian<Number>(bytes.data());
    }

    QByteArrayView m_rest;
    bool m_ranOut = false;
};

class DocumentReader {
public:
    explicit DocumentReader(QString file) : m_file(std::move(file)) {}

    Result<Document> read(QByteArrayView bytes) {
        Fields fields(bytes);
        TW_ASSIGN(const int frames, readHeader(fields));
        for (int frame = 0; frame < frames; ++frame) {
            Fields body(fields.take(qint64{fields.dword()} - 4));
            if (fields.ranOut())
                return cutShort();
            TW_TRY(readFrame(body, frames));
        }
        return m_document;
    }

private:
    tl::unexpected<Error> cutShort() const { return damaged(Tr::tr("It is cut short."), m_file); }

    tl::unexpected<Error> unknownFeature() const {
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This Aseprite file is damaged, or has a kind of layer that cannot be "
                           "read yet. Export it as PNG."),
                    m_file);
    }

    /// Gives the number of frames.
    Result<int> readHeader(Fields& fields) {
        fields.take(signatureSize);
        const int frames = fields.word();
        m_document.size = fields.size();
        const int bits = fields.word();
        const quint32 flags = fields.dword();
        m_defaultMilliseconds = fields.word();
        fields.take(8);
        m_document.transparentIndex = fields.byte();
        fields.take(11);
        m_document.grid = fields.size();
        fields.take(84);
        if (fields.ranOut())
            return cutShort();
        if (frames == 0 || m_document.size.isEmpty() || (bits != 8 && bits != 16 && bits != 32))
            return damaged(Tr::tr("Its header describes no picture."), m_file);
        TW_TRY(limits::checkImageSize(m_document.size.width(), m_document.size.height(), m_file));
        m_document.depth = static_cast<ColorDepth>(bits / 8);
        m_layersHaveOpacity = (flags & 1) != 0;
        m_document.composesGroups = (flags & 2) != 0;
        return frames;
    }

    Result<void> readFrame(Fields& fields, int frameCount) {
        if (fields.word() != frameMagic) {
            return damaged(Tr::tr("Frame %1 cannot be found.").arg(m_document.frames.size() + 1),
                           m_file);
        }
        const quint32 oldCount = fields.word();
        const int milliseconds = fields.word();
        fields.take(2);
        const quint32 newCount = fields.dword();
        m_document.frames.append(
            {std::max(1, milliseconds > 0 ? milliseconds : m_defaultMilliseconds),
             {},
             m_document.frames.isEmpty() ? QList<QRgb>(paletteSize, qRgb(0, 0, 0))
                                         : m_document.frames.last().palette});
        for (quint32 left = newCount > 0 ? newCount : oldCount; left > 0; --left) {
            Fields chunk(fields.take(qint64{fields.dword()} - 4));
            TW_TRY(readChunk(chunk, frameCount));
            if (chunk.ranOut())
                return cutShort();
        }
        return fields.ranOut() ? cutShort() : Result<void>();
    }

    Result<void> readChunk(Fields& fields, int frameCount) {
        switch (static_cast<Chunk>(fields.word())) {
        case Chunk::Layer:
            return readLayer(fields);
        case Chunk::Cel:
            return readCel(fields);
        case Chunk::OldPalette:
            readOldPalette(fields, 255);
            break;
        case Chunk::SixBitPalette:
            readOldPalette(fields, 63);
            break;
        case Chunk::Palette:
            readPalette(fields);
            break;
        case Chunk::Tags:
            readTags(fields, frameCount);
            break;
        case Chunk::Tileset:
            readTileset(fields);
            break;
        }
        return {};
    }

    Result<void> readLayer(Fields& fields) {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        const int flags = fields.word();
        const int kind = fields.word();
        const int level = fields.word();
        fields.take(4);
        const int blendMode = fields.word();
        const int opacity = fields.byte();
        fields.take(3);
        fields.skipText();
        if (kind > static_cast<int>(LayerKind::Tilemap) ||
            blendMode > static_cast<int>(BlendMode::Divide))
            return unknownFeature();
        if (level > m_openGroups.size() || level > limits::groupDepth)
            return damaged(Tr::tr("A layer lies in a group that is not there."), m_file);

        m_openGroups.resize(level);
        Layer layer{.kind = static_cast<LayerKind>(kind),
                    .parent = level > 0 ? m_openGroups.last() : -1,
                    .shown = (flags & (visible | reference)) == visible,
                    .background = (flags & background) != 0};
        layer.shown = layer.shown && (level == 0 || m_document.layers[layer.parent].shown);
        if (!layer.background) {
            layer.blendMode = static_cast<BlendMode>(blendMode);
            layer.opacity = m_layersHaveOpacity ? opacity : 255;
        }
        if (layer.kind == LayerKind::Tilemap)
            layer.tileset = fields.dword();
        if (layer.kind == LayerKind::Group)
            m_openGroups.append(static_cast<int>(m_document.layers.size()));
        m_document.layers.append(layer);
        return {};
    }

    Result<void> readCel(Fields& fields) {
        const int layer = fields.word();
        Cel cel;
        cel.position.rx() = fields.signedWord();
        cel.position.ry() = fields.signedWord();
        cel.opacity = fields.byte();
        const auto kind = static_cast<CelKind>(fields.word());
        cel.zIndex = fields.signedWord();
        fields.take(5);
        if (layer >= m_document.layers.size())
            return damaged(Tr::tr("A picture belongs to a layer that is not there."), m_file);
        if (kind > CelKind::Tilemap)
            return unknownFeature();
        if (kind == CelKind::Linked) {
            const QMap<int, Cel> linked = m_document.frames.value(fields.word()).cels;
            if (!linked.contains(layer))
                return damaged(Tr::tr("A picture is linked to one that is not there."), m_file);
            const Cel original = linked[layer];
            cel.size = original.size;
            cel.data = original.data;
            cel.compressed = original.compressed;
            cel.tileBits = original.tileBits;
        } else {
            cel.size = fields.size();
            if (kind == CelKind::Tilemap) {
                if (fields.word() != 32)
                    return unknownFeature();
                cel.tileBits = {fields.dword(), fields.dword(), fields.dword(), fields.dword()};
                fields.take(10);
            }
            cel.compressed = kind != CelKind::Raw;
            cel.data = fields.rest();
        }
        m_document.frames.last().cels[layer] = cel;
        return {};
    }

    void setColor(qint64 index, QRgb color) {
        if (index < paletteSize)
            m_document.frames.last().palette[index] = color;
    }

    void readOldPalette(Fields& fields, int brightest) {
        if (m_hasNewPalette)
            return;
        const auto channel = [&] {
            const int value = fields.byte();
            return brightest == 255 ? value : (value << 2 | value >> 4);
        };
        int index = 0;
        for (int packets = fields.word(); packets > 0 && !fields.ranOut(); --packets) {
            index += fields.byte();
            const int count = fields.byte();
            for (int left = count == 0 ? paletteSize : count; left > 0; --left) {
                const std::array rgb{channel(), channel(), channel()};
                setColor(index++, qRgb(rgb[0], rgb[1], rgb[2]));
            }
        }
    }

    void readPalette(Fields& fields) {
        m_hasNewPalette = true;
        fields.take(4);
        const qint64 first = fields.dword();
        const qint64 last = fields.dword();
        fields.take(8);
        for (qint64 index = first; index <= last && !fields.ranOut(); ++index) {
            const bool named = (fields.word() & 1) != 0;
            const std::array rgba{fields.byte(), fields.byte(), fields.byte(), fields.byte()};
            setColor(index, qRgba(rgba[0], rgba[1], rgba[2], rgba[3]));
            if (named)
                fields.skipText();
        }
    }

    void readTags(Fields& fields, int frameCount) {
        int left = fields.word();
        for (fields.take(8); left > 0 && !fields.ranOut(); --left) {
            const int first = fields.word();
            const int last = fields.word();
            const auto direction = static_cast<Direction>(fields.byte());
            fields.take(12);
            fields.skipText();
            if (first == 0 && last == frameCount - 1 && direction <= Direction::PingPongReverse)
                m_document.direction = direction;
        }
    }

    void readTileset(Fields& fields) {
        constexpr quint32 linksToFile = 1;
        constexpr quint32 holdsTiles = 2;
        constexpr quint32 firstIsEmpty = 4;
        Tileset& tileset = m_document.tilesets[fields.dword()];
        const quint32 flags = fields.dword();
        tileset.count = fields.dword();
        tileset.tileSize = fields.size();
        tileset.firstIsEmpty = (flags & firstIsEmpty) != 0;
        fields.take(16);
        fields.skipText();
        if ((flags & linksToFile) != 0)
            fields.take(8);
        if ((flags & holdsTiles) != 0)
            tileset.data = fields.take(fields.dword());
    }

    QString m_file;
    Document m_document;
    /// The groups around the next layer, outermost first.
    QList<int> m_openGroups;
    int m_defaultMilliseconds = 0;
    bool m_layersHaveOpacity = false;
    bool m_hasNewPalette = false;
};

} // namespace

bool isAseprite(QByteArrayView start) {
    return start.size() >= signatureSize &&
           qFromLittleEndian<quint16>(start.data() + 4) == fileMagic;
}

Result<Document> readDocument(QByteArrayView bytes, const QString& file) {
    return DocumentReader(file).read(bytes);
}

tl::unexpected<Error> damaged(const QString& cause, const QString& file) {
    return fail(ErrorCode::Malformed, Tr::tr("The Aseprite file is damaged. %1").arg(cause), file);
}

} // namespace tilewright::aseprite
