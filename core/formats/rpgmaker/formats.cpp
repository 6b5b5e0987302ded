#include "core/formats/rpgmaker/formats.h"

#include "core/base/tr.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/export/project_export.h"
#include "core/formats/rpgmaker/map_reader.h"
#include "core/formats/rpgmaker/map_writer.h"
#include "core/formats/rpgmaker/origin.h"

#include <QRegularExpression>

namespace tilewright::rpgmaker {
namespace {

/// Long arrays may push every telling key out of the head of a reordered file.
bool startsLikeMakerJson(QByteArrayView head) {
    static const QRegularExpression makers(
        R"re("(autoplayBgm|tilesetId|encounterList)"\s*:|^[^\[]*"(data|events)"\s*:\s*\[)re");
    static const QRegularExpression others(R"re("(tiledversion|tilewidth|layers)"\s*:)re");
    const QString text = QString::fromLatin1(head);
    return text.contains(makers) && (text.contains(u"\"autoplayBgm\"") || !text.contains(others));
}

Result<void> writeForMaker(const Map& map, const QString& path, Maker maker, Task& task) {
    if (cameFrom(map, maker))
        return rewriteMakerMap(map, path, task);
    TW_ASSIGN(const QStringList notes, exportIntoProject(map, {maker, path}, task));
    for (const QString& note : notes)
        task.warn(note);
    return {};
}

QStringList nameMakerData(const Map& map) {
    if (!makerOf(map))
        return {};
    return {Tr::tr("RPG Maker's own data, such as the pages of events")};
}

template <Maker Which>
Format formatOfMaker() {
    Format format{factsOf(Which).key, factsOf(Which).name, {factsOf(Which).extension}};
    format.read = [](const QString& path, Task& task) { return readMakerMap(path, Which, task); };
    format.write = [](const Map& map, const QString& path, const ExportOptions&, Task& task) {
        return writeForMaker(map, path, Which, task);
    };
    using enum Feature;
    format.holds = {SeveralLayers, PlainTiles, Terrains,  Joins,     Meeting,
                    Outside,       Wrapping,   Animation, Collision, Objects};
    format.conventionsFor = makerConventionsFor;
    format.nameForeignData = nameMakerData;
    if (usesJson(Which)) {
        format.recognises = startsLikeMakerJson;
        format.isDefaultFor = [](const Map& map) { return makerOf(map) == Which; };
    }
    return format;
}

} // namespace
} // namespace tilewright::rpgmaker

namespace tilewright {

QList<Format> rpgMakerFormats() {
    using rpgmaker::formatOfMaker;
    using enum rpgmaker::Maker;
    return {formatOfMaker<Xp>(), formatOfMaker<VxAce>(), formatOfMaker<Mv>(), formatOfMaker<Mz>()};
}

} // namespace tilewright
