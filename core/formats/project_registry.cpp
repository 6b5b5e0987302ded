#include "core/base/tr.h"
#include "core/formats/image/world_picture.h"
#include "core/formats/ldtk/levels_as_project.h"
#include "core/formats/native/project/project_file.h"
#include "core/formats/project_format.h"
#include "core/formats/rpgmaker/map_tree.h"
#include "core/formats/tiled/world/tiled_project.h"

namespace tilewright {

const QList<ProjectFormat>& allProjectFormats() {
    static const QList<ProjectFormat> formats{native::projectFormat(),
                                              {.id = "world",
                                               .name = Tr::tr("Tiled world"),
                                               .extensions = {"world"},
                                               .read = tiled::readWorld,
                                               .save = tiled::savePlaces},
                                              {.id = "tiled-project",
                                               .name = Tr::tr("Tiled project"),
                                               .extensions = {"tiled-project"},
                                               .read = tiled::readTiledProject,
                                               .save = tiled::savePlaces},
                                              {.id = "ldtk",
                                               .name = "LDtk",
                                               .extensions = {"ldtk"},
                                               .read = ldtk::readLevels,
                                               .save = ldtk::saveLevels},
                                              rpgmaker::mapTreeFormat(),
                                              worldPictureFormat()};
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

const ProjectFormat* readerOfProject(const QString& path) {
    if (QFileInfo(path).isDir()) {
        for (const ProjectFormat& format : allProjectFormats()) {
            if (format.isItsFolder && format.isItsFolder(path))
                return &format;
        }
    }
    const ProjectFormat* format = projectFormatOf(path);
    return format && format->read ? format : nullptr;
}

} // namespace tilewright
