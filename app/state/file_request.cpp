#include "app/state/file_request.h"

#include <QSettings>
#include <QStandardPaths>

namespace tilewright {

QDir rememberedFolder(const char* settingsKey) {
    for (const QString& folder :
         {QSettings().value(settingsKey).toString(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::home();
}

} // namespace tilewright
