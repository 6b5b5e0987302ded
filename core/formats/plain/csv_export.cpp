#include "core/formats/plain/csv_export.h"

#include "core/base/tr.h"
#include "core/edit/tileset/swatches.h"
#include "core/formats/exporting/export_names.h"
#include "core/formats/exporting/joined_atlas.h"
#include "core/formats/exporting/text_output.h"

namespace tilewright {
namespace {

QString csvKey(const Plane& plane) {
    const QString key = fileKey("layer", static_cast<int>(plane.layer->id), plane.layer->name);
    if (plane.terrain)
        return key + u'_' +
               fileKey("corners", static_cast<int>(plane.terrain->id), plane.terrain->name);
    if (plane.stage == Stage::Beneath)
        return key + "_beneath" + QString::number(plane.index + 1);
    return plane.stage == Stage::Overhangs ? key + QStringLiteral("_overhangs") : key;
}

Result<void> writeCsvPlane(ExportJob& job, const JoinedAtlas& atlas, const Plane& plane,
                           const QString& path) {
    TW_ASSIGN(QIODevice* const file, job.open(path));
    TextOutput out(*file);
    return job.forEachRow(plane, [&](int, std::span<const TileNumber> row) {
        out << atlas.indexOf(row.front());
        for (const TileNumber number : row.subspan(1))
            out << ',' << atlas.indexOf(number);
        out << '\n';
    });
}

/// The numbers of a layer's terrains, if any has no art and so is there for the game.
Result<void> writeCsvTerrains(ExportJob& job, const Plane& plane) {
    if (std::ranges::none_of(job.map().tileset.terrains, [&](const Terrain& terrain) {
            return isSwatch(terrain) && job.usage(*plane.layer).holds(terrain.id);
        }))
        return {};
    TW_ASSIGN(QIODevice* const file,
              job.open(companionPath(job.path(), csvKey(plane) + "_terrains", "csv")));
    TextOutput out(*file);
    std::vector<Cell> row(plane.size.width);
    for (int y = 0; y < plane.size.height; ++y) {
        TW_TRY(job.advance(plane, y));
        plane.layer->as<GridLayer>()->cells.readRow({0, y}, row);
        Separator comma(",");
        for (const Cell cell : row)
            out << comma() << (cell.isTerrain() ? static_cast<int>(cell.terrain()) : -1);
        out << '\n';
    }
    return {};
}

} // namespace

Result<void> exportCsv(const Map& map, const QString& path, const ExportOptions& options,
                       Task& task) {
    TW_ASSIGN(ExportJob job, ExportJob::start(map, path, options, task));
    TW_ASSIGN(const JoinedAtlas atlas, JoinedAtlas::addTo(job));
    const Plane* bottom = nullptr;
    for (const Layer& layer : job.map().layers) {
        for (const Plane& plane : job.planes(layer)) {
            if (plane.stage == Stage::Cells)
                TW_TRY(writeCsvTerrains(job, plane));
            if (!bottom && plane.stage == Stage::Cells)
                bottom = &plane;
            else
                TW_TRY(writeCsvPlane(job, atlas, plane, companionPath(path, csvKey(plane), "csv")));
        }
    }
    if (!bottom)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("The map has no tile layer to write as CSV. Choose another format."),
                    path);
    TW_TRY(writeCsvPlane(job, atlas, *bottom, path));
    return job.commit();
}

} // namespace tilewright
