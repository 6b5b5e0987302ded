#include "app/window/map_status.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/edit/cells/set_painting.h"
#include "core/model/rule_layers.h"
#include "core/tools/paint/rule_results.h"

#include <QBoxLayout>

namespace tilewright {
namespace {

/// A fixed size spares the window a new layout whenever the pointer moves.
QLabel* readout(const char* objectName, const QString& toolTip, int digits) {
    QLabel* label = hintLabel();
    label->setObjectName(objectName);
    label->setToolTip(toolTip);
    label->setWordWrap(false);
    label->setFixedSize(label->fontMetrics().horizontalAdvance(u'0') * digits, 24);
    return label;
}

QString cellDescription(const Map& map, Cell cell) {
    if (const TileSheet* sheet = cell.isTile() ? map.tileset.sheet(cell.tile().sheet) : nullptr) {
        const Cell color = paintedKind(map.tileset, cell);
        return Tr::tr("%1, tile %2, %3")
            .arg(color.isTerrain() ? map.tileset.terrain(color.terrain())->name : sheet->name,
                 QString::number(cell.tile().pos.column), QString::number(cell.tile().pos.row));
    }
    const Terrain* terrain = cell.isTerrain() ? map.tileset.terrain(cell.terrain()) : nullptr;
    if (!terrain)
        return {};
    if (terrain->family == Family::Corner)
        return terrain->name;
    return (cell.isPinned() ? Tr::tr("%1, shape %2, pinned") : Tr::tr("%1, shape %2"))
        .arg(terrain->name, QString::number(cell.shape()));
}

QString zoomText(double zoom) {
    const double percent = zoom * 100;
    return (percent < 10 ? QLocale().toString(percent, 'g', 2) : QString::number(qRound(percent))) +
           '%';
}

} // namespace

MapStatus::MapStatus(const Workspace& workspace)
    : m_workspace(workspace),
      m_position(readout("cellPosition", Tr::tr("Column and row"), 12)),
      m_content(readout("cellContent", Tr::tr("What the cell holds"), 36)),
      m_view(readout("mapView", Tr::tr("Map size and zoom"), 22)) {
    m_view->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 0, 0);
    layout->addWidget(m_position);
    layout->addWidget(m_content);

    connect(&workspace, &Workspace::hoveredCellChanged, this, &MapStatus::showCell);
    connect(&workspace, &Workspace::currentLayerChanged, this, &MapStatus::showCell);
    connect(&workspace, &Workspace::historyChanged, this, &MapStatus::showCell);
    connect(&workspace, &Workspace::currentChanged, this, &MapStatus::showCell);
    connect(&workspace, &Workspace::viewportChanged, this, &MapStatus::showView);
    connect(&workspace, &Workspace::historyChanged, this, &MapStatus::showView);
    connect(&workspace, &Workspace::currentChanged, this, &MapStatus::showView);
}

void MapStatus::showCell() {
    const MapSession* session = m_workspace.current();
    const std::optional<CellPos> pos = session ? session->hoveredCell() : std::nullopt;
    if (!pos) {
        m_position->clear();
        m_content->clear();
        return;
    }
    const CellGrid* grid = session->map().grid(session->currentLayer());
    Cell cell = grid ? grid->at(*pos) : Cell();
    if (cell.isEmpty() && ruleSourceOf(session->layer()))
        cell = cellsShownIn(session->map(), session->currentLayer(), CellRect::at(*pos)).at(*pos);
    const QString content =
        cell.isErased() ? Tr::tr("Erased by hand") : cellDescription(session->map(), cell);
    m_position->setText(QStringLiteral("%1, %2").arg(pos->x).arg(pos->y));
    m_content->setText(fontMetrics().elidedText(content, Qt::ElideMiddle, m_content->width()));
}

void MapStatus::showView() {
    const MapSession* session = m_workspace.current();
    if (!session)
        return m_view->clear();
    const CellSize size = session->map().size;
    m_view->setText(QStringLiteral("%1 × %2     %3  ")
                        .arg(size.width)
                        .arg(size.height)
                        .arg(zoomText(session->viewport().zoom())));
}

} // namespace tilewright
