#pragma once

#include "core/formats/exporting/export_atlas.h"

// With `ExportOptions::sharedImages`, the atlases of terrains and sheets go into one folder beside
// the export. Each is named after where its art comes from and how it is cut, so all maps that use
// that art share the file, and neither painting, renaming nor retouching the art changes its name.

namespace tilewright {

inline constexpr QLatin1String sharedImageFolder("tile-images");
/// A regular expression for the name of any file that we put there.
inline constexpr QLatin1String sharedImagePattern(R"([a-z0-9-]*-[0-9a-f]{10}([_-]\w+)*\.\w+)");

/// A key, such as "tile-images/grass-3fa9c2e01b", that `companionPath` puts in that folder.
QString sharedKeyOf(const ExportAtlas& atlas, const QString& exportPath, int extrude);
/// The same for a copy of a whole image.
QString sharedKeyOf(const ImageSource& image, const QString& exportPath);

/// For an atlas that is put together from many, and so goes by its pixels.
QString sharedKeyOf(const QImage& atlas);

inline bool isSharedKey(const QString& key) {
    return key.startsWith(sharedImageFolder + u'/');
}

/// Makes the shared folder, if the key lies in it.
void makeFolderFor(const QString& key, const QString& exportPath);

} // namespace tilewright
