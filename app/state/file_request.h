#pragma once

#include <QDir>
#include <QStringList>

namespace tilewright {

/// What a file chooser asks for.
struct FileRequest {
    QString title{};
    /// Such as "Images (*.png *.bmp)". Letter case is ignored.
    QStringList filters{};
    /// The filter chosen at first.
    int filterIndex = 0;
    /// A folder, or a file to propose. If empty or relative, it is taken from the folder last used
    /// for the first filter's kind of file.
    QString start{};
};

/// The filter for every kind of image that can be read.
QString imageFilter();

/// The folder kept under this key of the settings; if it is gone, Documents or the home folder.
QDir rememberedFolder(const char* settingsKey);

struct SaveTarget {
    /// Ends in the chosen filter's first suffix unless the user typed another.
    QString path;
    int filterIndex = 0;
};

} // namespace tilewright
