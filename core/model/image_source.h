#pragma once

#include "core/model/cell.h"

#include <QByteArray>
#include <QRect>
#include <QRgb>
#include <QString>

#include <optional>

namespace tilewright {

/// Where pixels come from. The model holds none; `TileAtlas` loads them.
struct ImageSource {
    /// Absolute, or starting with ":/" for built-in art. Files store it relative to themselves.
    QString path;
    /// An encoded image that lives in the map, in place of a file.
    QByteArray embedded{};
    /// An opaque colour that stands for transparency.
    std::optional<QRgb> colorKey{};
    /// Above 1, the image is so many frames of an Aseprite file, each `frameHeight` pixels below
    /// the one before. An animation then finds its frames in the image, as in any sheet.
    int frames = 1;
    int frameHeight = 0;

    bool isNull() const { return path.isEmpty() && embedded.isEmpty(); }
    bool isBuiltIn() const { return path.startsWith(u':'); }
    bool operator==(const ImageSource&) const = default;
};

/// How an image is cut into tiles.
struct SheetGrid {
    QSize tileSize{32, 32};
    int margin = 0;
    int spacing = 0;

    QRect tileRect(TilePos pos) const {
        return {QPoint(margin + pos.column * (tileSize.width() + spacing),
                       margin + pos.row * (tileSize.height() + spacing)),
                tileSize};
    }
    /// Whole tiles across and down an image.
    QSize tilesIn(QSize image) const {
        return {qMax(0, (image.width() - margin + spacing) / (tileSize.width() + spacing)),
                qMax(0, (image.height() - margin + spacing) / (tileSize.height() + spacing))};
    }
    bool operator==(const SheetGrid&) const = default;
};

} // namespace tilewright
