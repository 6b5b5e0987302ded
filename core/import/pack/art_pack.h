#pragma once

#include "core/import/pack/findings.h"

namespace tilewright {

inline constexpr int mostPackFiles = 4096;
inline constexpr qint64 mostPackPixels = 2 * limits::imagePixels;

/// One image of a pack: a file, or loose tiles put together.
struct PackSheet {
    ImageSource source;
    QString name;
    QImage decoded;
    SheetContents contents;
    /// How many files it was put together from, if it was.
    int looseTiles = 0;
    /// Its name says that it shows the pack in use, and is no part of it.
    bool isPreview = false;

    /// What is imported when nobody is asked: all but the doubtful terrains.
    SheetImport request() const;
};

/// The files with these suffixes in a folder and those within it, by name.
[[nodiscard]] Result<QStringList> filesInFolder(const QString& folder, const QStringList& suffixes);
/// The image files among these files and in these folders, by name.
[[nodiscard]] Result<QStringList> imageFilesIn(const QStringList& paths);

/// Finds all that these images hold. Among several, one that cannot be read is warned of.
/// `mapTileSize` tells loose tiles from sprites where nothing else does.
[[nodiscard]] Result<QList<PackSheet>>
examinePack(const QStringList& files, const SheetHints& hints, QSize mapTileSize, Task& task);

} // namespace tilewright
