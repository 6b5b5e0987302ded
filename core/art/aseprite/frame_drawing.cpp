#include "core/art/aseprite/frame_drawing.h"

#include "core/base/tr.h"
#include "core/io/compression.h"

#include <QtEndian>

namespace tilewright::aseprite {
namespace {

/// All the pixels that drawing a file may unpack and blend. A few bytes can stand for millions.
constexpr qint64 pixelBudget = 8 * limits::imagePixels;

qint64 areaOf(QSize size) {
    return qint64{size.width()} * size.height();
}

class FrameDrawer {
public:
    FrameDrawer(const Document& document, QString file)
        : m_document(document), m_file(std::move(file)), m_canvas({}, document.size) {}

    Result<QImage> draw(const Frame& frame) {
        m_frame = &frame;
        m_members.clear();
        QList<int> drawn = frame.cels.keys();
        drawn.removeIf([this](int index) {
            const Layer& layer = m_document.layers[index];
            return !layer.shown || layer.kind == LayerKind::Group;
        });
        for (const int index : drawn)
            list(index);
        return drawMembers(-1);
    }

private:
    /// Notes a layer under its group, and a group under its own with its first member.
    void list(int index) {
        const int group = m_document.composesGroups ? m_document.layers[index].parent : -1;
        if (group >= 0 && !m_members.contains(group))
            list(group);
        m_members[group].append(index);
    }

    Result<void> spend(qint64 pixels) {
        m_spent += pixels;
        if (m_spent <= pixelBudget)
            return {};
        return fail(ErrorCode::TooLarge,
                    Tr::tr("The layers of this Aseprite file hold more than %1 million pixels. "
                           "Export it as PNG.")
                        .arg(pixelBudget >> 20),
                    m_file);
    }

    Result<QImage> drawMembers(int group) {
        // A group's picture is held while those inside it are drawn, so it counts for more.
        TW_TRY(spend(areaOf(m_document.size) * (group < 0 ? 1 : 2)));
        QImage picture(m_document.size, QImage::Format_ARGB32);
        if (picture.isNull())
            throw std::bad_alloc();
        picture.fill(0);
        QList<int> members = m_members.value(group);
        std::ranges::sort(members, {}, [this](int index) {
            const int zIndex = m_frame->cels.value(index).zIndex;
            return std::pair(index + zIndex, zIndex);
        });
        for (const int index : members) {
            const Layer& layer = m_document.layers[index];
            if (layer.kind != LayerKind::Group) {
                TW_TRY(drawCel(picture, layer, m_frame->cels[index]));
                continue;
            }
            TW_ASSIGN(const QImage inside, drawMembers(index));
            blend(picture, m_canvas, layer.opacity, layer.blendMode, [&](int x, int y) {
                return reinterpret_cast<const QRgb*>(inside.constScanLine(y))[x];
            });
        }
        return picture;
    }

    /// `colorAt` counts from the top left of `area`.
    template <typename ColorAt>
    void blend(QImage& picture, QRect area, int opacity, BlendMode mode, ColorAt colorAt) const {
        const QRect shown = area & m_canvas;
        const int left = area.left();
        const int end = shown.left() + shown.width();
        for (int y = shown.top(); y <= shown.bottom(); ++y) {
            auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
            const int down = y - area.top();
            for (int x = shown.left(); x < end; ++x)
                row[x] = blended(row[x], colorAt(x - left, down), opacity, mode);
        }
    }

    Result<QByteArray> unpack(QByteArrayView data, bool compressed, qint64 count, int bytesEach) {
        if (count > limits::imagePixels)
            return damaged(Tr::tr("A picture in it is larger than any image may be."), m_file);
        TW_TRY(spend(count));
        const qint64 size = count * bytesEach;
        Result<QByteArray> bytes = compressed ? decompress(data, Compression::Zlib, size)
                                              : QByteArray::fromRawData(data.data(), data.size());
        if (!bytes || bytes->size() < size)
            return damaged(Tr::tr("The pixels of a layer cannot be unpacked."), m_file);
        return bytes;
    }

    QRgb colorOf(const char* pixels, qint64 index, const Layer& layer) const {
        const auto* pixel =
            reinterpret_cast<const quint8*>(pixels) + index * static_cast<int>(m_document.depth);
        if (m_document.depth == ColorDepth::Rgba)
            return qRgba(pixel[0], pixel[1], pixel[2], pixel[3]);
        if (m_document.depth == ColorDepth::Grey)
            return qRgba(pixel[0], pixel[0], pixel[0], pixel[1]);
        const bool isClear = !layer.background && *pixel == m_document.transparentIndex;
        return isClear ? 0 : m_frame->palette[*pixel];
    }

    Result<void> drawCel(QImage& picture, const Layer& layer, const Cel& cel) {
        if (cel.size.isEmpty())
            return {};
        const int opacity = scaled(cel.opacity, layer.opacity);
        if (cel.tileBits)
            return drawTilemap(picture, layer, cel, opacity);
        TW_ASSIGN(const QByteArray bytes, unpack(cel.data, cel.compressed, areaOf(cel.size),
                                                 static_cast<int>(m_document.depth)));
        blend(picture, {cel.position, cel.size}, opacity, layer.blendMode,
              [&, pixels = bytes.constData(), width = qint64{cel.size.width()}](int x, int y) {
                  return colorOf(pixels, y * width + x, layer);
              });
        return {};
    }

    Result<QByteArray> pixelsOfTileset(quint32 id) {
        const Tileset tileset = m_document.tilesets.value(id);
        if (tileset.tileSize.isEmpty() || areaOf(tileset.tileSize) > limits::imagePixels)
            return damaged(Tr::tr("A tilemap layer has no tileset."), m_file);
        if (tileset.data.isNull()) {
            return fail(ErrorCode::Unsupported,
                        Tr::tr("A tilemap layer keeps its tiles in another file. Export this one "
                               "as PNG."),
                        m_file);
        }
        if (!m_tilePixels.contains(id)) {
            TW_ASSIGN(m_tilePixels[id],
                      unpack(tileset.data, true, tileset.count * areaOf(tileset.tileSize),
                             static_cast<int>(m_document.depth)));
        }
        return m_tilePixels[id];
    }

    Result<void> drawTilemap(QImage& picture, const Layer& layer, const Cel& cel, int opacity) {
        TW_ASSIGN(const QByteArray pixels, pixelsOfTileset(layer.tileset));
        TW_ASSIGN(const QByteArray entries, unpack(cel.data, true, areaOf(cel.size), 4));
        const Tileset tileset = m_document.tilesets[layer.tileset];
        const int width = tileset.tileSize.width();
        const int height = tileset.tileSize.height();
        const auto reach = [](qint64 length) {
            return static_cast<int>(std::min<qint64>(length, 2 * limits::imageSide + 2));
        };
        const QRect area(cel.position, QSize(reach(qint64{cel.size.width()} * width),
                                             reach(qint64{cel.size.height()} * height)));
        TW_TRY(spend(areaOf((area & m_canvas).size())));
        const TileBits bits = *cel.tileBits;
        blend(picture, area, opacity, layer.blendMode, [&](int x, int y) -> QRgb {
            const auto entry = qFromLittleEndian<quint32>(
                entries.constData() + 4 * (qint64{y / height} * cel.size.width() + x / width));
            const qint64 number = entry & bits.number;
            int across = (entry & bits.horizontal) != 0 ? width - 1 - x % width : x % width;
            int down = (entry & bits.vertical) != 0 ? height - 1 - y % height : y % height;
            if ((entry & bits.diagonal) != 0)
                std::swap(across, down);
            if (number >= tileset.count || (number == 0 && tileset.firstIsEmpty) ||
                across >= width || down >= height)
                return 0;
            return colorOf(pixels.constData(), (number * height + down) * width + across, layer);
        });
        return {};
    }

    const Document& m_document;
    QString m_file;
    QRect m_canvas;
    const Frame* m_frame = nullptr;
    /// What the frame draws in each group, and under -1 outside any.
    QMap<int, QList<int>> m_members;
    QMap<quint32, QByteArray> m_tilePixels;
    qint64 m_spent = 0;
};

} // namespace

Result<QList<QImage>> drawFrames(const Document& document, int count, const QString& file) {
    FrameDrawer drawer(document, file);
    QList<QImage> pictures;
    for (int index = 0; index < count; ++index) {
        TW_ASSIGN(const QImage picture,
                  drawer.draw(document.frames[index % document.frames.size()]));
        pictures.append(picture);
    }
    return pictures;
}

} // namespace tilewright::aseprite
