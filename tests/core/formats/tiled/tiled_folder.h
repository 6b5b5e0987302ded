#pragma once

#include "tests/support/scratch_folder.h"

#include <QImage>

namespace tilewright {

/// A folder for small TMX files, with "tiles.png": 4x5 tiles of 8 pixels, each in its own colour.
class TiledFolder : public ScratchFolder {
public:
    TiledFolder() {
        QImage tiles(4, 5, QImage::Format_ARGB32);
        for (int index = 0; index < 20; ++index)
            tiles.setPixel(index % 4, index / 4, qRgb(index * 12, 100, 0));
        tiles.scaled(32, 40).save(path("tiles.png"));
    }

    static QByteArray tileset(const QByteArray& inside = {}) {
        return R"(<tileset firstgid="1" name="t" tilewidth="8" tileheight="8">)"
               R"(<image source="tiles.png" width="32" height="40"/>)" +
               inside + "</tileset>\n";
    }
    static QByteArray layer(const QByteArray& data,
                            const QByteArray& encoding = R"(encoding="csv")") {
        return R"(<layer name="L" width="3" height="2"><data )" + encoding + ">\n" + data +
               "\n</data></layer>\n";
    }
    /// A map of 3x2 cells, unless `attributes` say otherwise.
    static QByteArray map(const QByteArray& inside,
                          const QByteArray& attributes = R"(width="3" height="2")") {
        return R"(<?xml version="1.0" encoding="UTF-8"?>)"
               "\n"
               R"(<map tilewidth="8" tileheight="8" )" +
               attributes + ">\n" + inside + "</map>";
    }

    [[nodiscard]] Result<Map> read(const QByteArray& text, const QString& name = "a.tmx") const {
        put(name, text);
        return load(name);
    }
};

} // namespace tilewright
