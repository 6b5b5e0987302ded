#pragma once

#include "core/formats/rpgmaker/data/codec.h"

#include <optional>

namespace tilewright::rpgmaker {

/// Where a project's files are. Names are matched whatever their letter case.
struct Project {
    Maker maker = Maker::Xp;
    /// Holds the image folders.
    QString folder;
    QString dataFolder;

    /// Takes a project's folder, its data folder or its project file.
    [[nodiscard]] static Result<Project> at(const QString& path);
    /// The project around a map file, which need not exist. Outside a folder called "data", the
    /// file's own folder stands for the whole project.
    static Project around(const QString& mapPath, Maker maker);

    /// As `around`, but where the file names do not tell MZ from MV it reads the data.
    static Project examined(const QString& mapPath, Maker maker);

    /// Such as that of "Tilesets". It may not exist.
    QString dataPath(const QString& stem) const;
    QString mapPath(int id) const;
    /// With empty bytes if there is no such file.
    [[nodiscard]] Result<DataFile> readData(const QString& stem) const;

    /// The paths of the map files that are there, by id.
    QMap<int, QString> mapFiles() const;
    /// The index, and after it any map file that it does not list.
    [[nodiscard]] Result<QMap<int, IndexRecord>> maps() const;
    /// The path of the first map of the tree whose file is there.
    [[nodiscard]] Result<QString> firstMapPath() const;
    [[nodiscard]] Result<int> unusedMapId() const;
    /// MV and MZ projects may choose their own.
    int tileSide() const;

    /// Where an image called `name` belongs. `subfolder` is one of the maker's image folders.
    QString imagePath(const QString& subfolder, const QString& name) const;
    /// Looks in the project and then in the RTP folders, whatever the extension. Empty if absent.
    QString findImage(const QString& subfolder, const QString& name) const;

    bool operator==(const Project&) const = default;
};

struct TreePlace {
    int id = 0;
    /// 0 at the top.
    int parentId = 0;
};

/// Every map, in the order of the tree. Maps with a lost or circular parent go to the top.
QList<TreePlace> mapTree(const QMap<int, IndexRecord>& index);

/// The file with the same name and another extension, in any letter case. It may not exist.
QString fileBeside(const QString& path, const QString& extension);

/// "Map012" for 12.
QString mapStem(int id);
/// 12 for ".../Map012.json", and 0 for a name of another form.
int mapIdOf(const QString& path);

/// A folder or a project file, as opposed to a map.
bool namesProject(const QString& path);

/// The folder with a maker's standard images, kept in the user's settings. The folders that the
/// environment variable TILEWRIGHT_RTP lists are searched before it.
QString rtpFolder(Maker maker);
void setRtpFolder(Maker maker, const QString& folder);

} // namespace tilewright::rpgmaker
