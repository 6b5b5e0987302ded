#include "core/formats/grid/formats.h"

#include "core/base/tr.h"
#include "core/io/file_batch.h"

namespace tilewright {
namespace {

Result<void> writeGridText(const Map& map, const QString& path, const ExportOptions&, Task& task) {
    const auto layer =
        std::ranges::find_if(map.layers, [](const Layer& each) { return each.as<GridLayer>(); });
    if (layer == map.layers.end())
        return fail(ErrorCode::Unsupported, Tr::tr("The map has no layer of cells."), path);

    FileBatch batch;
    TW_ASSIGN(QIODevice* const file, batch.open(path));
    std::vector<Cell> row(map.size.width);
    QByteArray line(map.size.width + 1, '\n');
    for (int y = 0; y < map.size.height; ++y) {
        TW_TRY(task.advance(static_cast<double>(y) / map.size.height));
        layer->as<GridLayer>()->cells.readRow({0, y}, row);
        std::ranges::transform(row, line.data(),
                               [](Cell cell) { return cell.isTerrain() ? '#' : '.'; });
        file->write(line);
    }
    return batch.commit();
}

} // namespace

QList<Format> gridFormats() {
    return {
        {.id = "grid",
         .name = Tr::tr("Text grid"),
         .extensions = {"txt"},
         .write = writeGridText,
         // A grid is the cells alone, and nobody looks in one for the settings of their terrain.
         .holds = Features::allBut({Feature::SeveralLayers, Feature::PlainTiles, Feature::Objects,
                                    Feature::Properties, Feature::ForeignData})}};
}

} // namespace tilewright
