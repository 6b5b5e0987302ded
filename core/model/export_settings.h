#pragma once

#include "core/base/cell_geometry.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace tilewright {

enum class Encoding { Csv, Base64, Zlib, Gzip, Zstd };

/// What a save does about a linked file that differs from what the map has of it.
enum class LinkChoice {
    /// The map gets a copy of its own, and the file is left alone.
    Copy,
    /// The file gets what the map has.
    Update,
    /// The map goes on linking to the file as it is.
    Keep,
};
/// By path. `Copy` for any other.
using LinkChoices = QMap<QString, LinkChoice>;

/// Each format reads the options that apply to it.
struct ExportOptions {
    /// Pixels by which each atlas tile's edge is repeated outwards.
    int extrude = 0;
    /// Unset means the format's usual one, or the one that the map was read with.
    std::optional<Encoding> encoding;
    double scale = 1;
    /// The part of the map that a picture shows. Unset means all of it.
    std::optional<CellRect> region;
    /// Given for one save, and never stored.
    LinkChoices links{};
    /// Write only the images in use, to a folder that the exports beside this one share.
    bool sharedImages = false;
    /// Join each layer's collision into closed outlines.
    bool mergedCollision = false;
    /// The files that the map was read from. Given for one write, and never stored.
    QStringList sources{};

    bool operator==(const ExportOptions&) const = default;
};

/// One of a map's exports, kept so that it can be repeated.
struct ExportTarget {
    /// Absolute.
    QString path;
    QString format;
    ExportOptions options;
    bool onEverySave = false;

    bool operator==(const ExportTarget&) const = default;
};

} // namespace tilewright
