#include "core/formats/baked/baked_export.h"

#include "core/base/tr.h"
#include "core/formats/baked/export_names.h"

#include <QFileInfo>

namespace tilewright {

Result<BakedExport> BakedExport::start(const Map& map, const QString& path,
                                       const ExportOptions& options, Task& task) {
    if (options.extrude < 0 || options.extrude > limits::tileSide)
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("Extrusion must be from 0 to %1 pixels.").arg(limits::tileSide), path);
    TW_ASSIGN(BakedMap baked, BakedMap::bake(map, task));
    return BakedExport(std::move(baked), path, options.extrude, task);
}

BakedExport::BakedExport(BakedMap baked, QString path, int extrude, Task& task)
    : m_baked(std::move(baked)), m_path(std::move(path)), m_extrude(extrude), m_task(&task) {
    for (const Layer& layer : map().layers) {
        m_usage |= m_layerUsages.emplace_back(usageOf(layer));
        m_planeCount += static_cast<int>(m_planes.emplace_back(m_baked.planesOf(layer)).size());
    }
}

const LayerUsage& BakedExport::usage(const Layer& layer) const {
    return m_layerUsages[&layer - map().layers.constData()];
}

const QList<BakedPlane>& BakedExport::planes(const Layer& layer) const {
    return m_planes[&layer - map().layers.constData()];
}

bool BakedExport::isShown(const Layer& layer) {
    const auto* grid = layer.as<GridLayer>();
    return layer.visible && !(grid && grid->role == GridRole::Regions);
}

Result<QString> BakedExport::addImage(const QString& key, const QImage& image) {
    TW_TRY(m_task->advance(m_task->fraction()));
    const QString file = companionPath(m_path, key);
    TW_TRY(m_files.addPng(file, image));
    return QFileInfo(file).fileName();
}

Result<QString> BakedExport::addImageOf(const Layer& layer) {
    const QImage picture = m_baked.pictures().layerImage(layer.id);
    if (picture.isNull())
        return QString();
    return addImage(fileKey("image", static_cast<int>(layer.id), layer.name), picture);
}

Result<void> BakedExport::commit() {
    TW_TRY(m_task->advance(1));
    return m_files.commit();
}

Result<void> BakedExport::advance(const BakedPlane& plane, int y) {
    if (std::exchange(m_currentPlane, &plane) != &plane)
        ++m_planesBegun;
    const double planesDone = m_planesBegun - 1 + static_cast<double>(y) / plane.size.height;
    return m_task->advance(
        std::max(m_task->fraction(), std::min(1.0, planesDone / std::max(1, m_planeCount))));
}

} // namespace tilewright
