#include "tests/support/maker_samples.h"

#include "core/edit/cells/painting.h"
#include "core/io/files.h"
#include "core/starter/starter_art.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace tilewright {

Map smallVillage() {
    Map map = starterMap({20, 15});
    const auto addLayer = [&map](const QString& name) {
        return map.layers.emplace_back(Layer{.id = map.unusedLayerId(), .name = name}).id;
    };
    paintCells(map, map.layers[0].id, CellSet(map.bounds()), Cell::ofTerrain(starter::grass));
    const LayerId ways = addLayer("Ways");
    paintCells(map, ways, CellSet(CellRect{10, 2, 5, 4}), Cell::ofTerrain(starter::water));
    paintCells(map, ways, CellSet(CellRect{0, 9, 12, 2}), Cell::ofTerrain(starter::dirt));
    CellGrid& props = *map.editGrid(addLayer("Props"));
    const SheetId sheet = map.tileset.sheets[0].id;
    props.set({2, 2}, Cell::ofTile({sheet, {0, 0}}));
    props.set({4, 2}, Cell::ofTile({sheet, {1, 1}}));
    props.set({6, 2}, Cell::ofTile({sheet, {1, 1}}, {.horizontal = true}));
    map.editLayer(addLayer("People"))->content =
        ObjectLayer{{{.id = ObjectId{1}, .name = "Well", .position = {3.5 * 32, 4.5 * 32}},
                     {.id = ObjectId{2}, .name = "门", .position = {18.5 * 32, 12.5 * 32}}}};
    return map;
}

QJsonValue judgedData(const QString& path) {
    const QByteArray json =
        path.endsWith(".json")
            ? readFile(path).value_or(QByteArray())
            : runProgram("ruby", {sourcePath("tests/support/marshal_to_json.rb"), path}).output;
    return QJsonDocument::fromJson('[' + json + ']')[0];
}

QStringList jsonDifferences(const QJsonValue& a, const QJsonValue& b, const QString& place) {
    QStringList places;
    if (a.isObject() && b.isObject()) {
        QStringList keys = a.toObject().keys() + b.toObject().keys();
        keys.removeDuplicates();
        keys.sort();
        for (const QString& key : std::as_const(keys))
            places += jsonDifferences(a[key], b[key], place + u'/' + key);
    } else if (a.isArray() && b.isArray()) {
        for (int index = 0; index < std::max(a.toArray().size(), b.toArray().size()); ++index)
            places += jsonDifferences(a[index], b[index], place + u'/' + QString::number(index));
    } else if (a != b) {
        places += place;
    }
    return places;
}

void copyFolder(const QString& from, const QString& to) {
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString source = files.next();
        const QString target = QDir(to).filePath(QDir(from).relativeFilePath(source));
        QDir().mkpath(QFileInfo(target).path());
        if (!writeFile(target, readFile(source).value()))
            qFatal("Cannot write %s", qUtf8Printable(target));
    }
}

} // namespace tilewright
