#include "core/formats/image/world_picture.h"
#include "core/formats/native/project/project_file.h"
#include "core/formats/project_format.h"

namespace tilewright {

const QList<ProjectFormat>& allProjectFormats() {
    static const QList<ProjectFormat> formats{native::projectFormat(), worldPictureFormat()};
    return formats;
}

const ProjectFormat* projectFormatWithId(const QString& id) {
    const auto found = std::ranges::find(allProjectFormats(), id, &ProjectFormat::id);
    return found == allProjectFormats().end() ? nullptr : &*found;
}

const ProjectFormat* projectFormatOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto found = std::ranges::find_if(allProjectFormats(), [&](const ProjectFormat& format) {
        return format.extensions.contains(extension);
    });
    return found == allProjectFormats().end() ? nullptr : &*found;
}

} // namespace tilewright
