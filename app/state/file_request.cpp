#include "app/state/file_request.h"

#include "core/art/sheet_image.h"
#include "core/base/tr.h"

#include <QSettings>
#include <QStandardPaths>

namespace tilewright {

QString imageFilter() {
    return Tr::tr("Images") + " (*." + imageSuffixes().join(" *.") + ')';
}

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
