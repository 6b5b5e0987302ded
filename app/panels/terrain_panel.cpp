#include "app/panels/terrain_panel.h"

#include "app/panels/panel_parts.h"
#include "app/panels/row_dragger.h"
#include "app/panels/terrain_actions.h"
#include "app/panels/terrain_delegate.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/model/find_by_id.h"

#include <QScopedValueRollback>

namespace tilewright {

TerrainPanel::TerrainPanel(Shell& shell)
    : m_shell(shell),
      m_filter(filterField(Tr::tr("Filter"))),
      m_list(new QListWidget),
      m_empty(new EmptyState({})) {
    Workspace* workspace = &shell.workspace();
    prepareList(*m_list, Tr::tr("Terrains"));
    m_list->setItemDelegate(new TerrainDelegate(*workspace, m_list));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    addContextMenu(shell, *m_list,
                   {"terrain.rename",
                    "terrain.properties",
                    "sheet.replace",
                    "sheet.locate",
                    "sheet.convert",
                    {},
                    "terrain.earlier",
                    "terrain.later",
                    {},
                    "terrain.remove"});
    QBoxLayout* controls = layOutPanel(*this, {m_list, m_empty});
    controls->addWidget(m_filter, 1);
    controls->addWidget(importButton(shell));

    auto* dragger = new RowDragger(
        *m_list, [this](const QModelIndex&, QPoint point) { return gapMarker(point); });
    connect(dragger, &RowDragger::dropped, this, &TerrainPanel::drop);
    connect(m_filter, &QLineEdit::textChanged, this, &TerrainPanel::applyFilter);
    connect(m_list, &QListWidget::pressed, this, &TerrainPanel::choose);
    connect(m_list, &QListWidget::activated, this, &TerrainPanel::choose);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) { choose(selected.indexes().value(0)); });
    connect(workspace, &Workspace::currentChanged, this, &TerrainPanel::listTerrains);
    connect(workspace, &Workspace::stampChanged, this, &TerrainPanel::showCurrent);
    connect(workspace, &Workspace::atlasChanged, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(workspace, &Workspace::historyChanged, this, &TerrainPanel::listTerrains);
    listTerrains();
}

void TerrainPanel::renameCurrent() {
    m_filter->clear();
    m_list->setFocus();
    m_list->editItem(m_list->currentItem());
}

void TerrainPanel::listTerrains() {
    const MapSession* session = m_shell.session();
    const QList<Terrain> terrains = session ? session->map().tileset.terrains : QList<Terrain>();
    if (session && session == m_listedSession && terrains == m_listed)
        return;
    m_listedSession = session;
    m_listed = terrains;

    const QScopedValueRollback following(m_following, true);
    while (m_list->count() > terrains.size())
        delete m_list->item(m_list->count() - 1);
    for (int row = 0; row < terrains.size(); ++row) {
        QListWidgetItem* item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(terrains[row].name);
        item->setToolTip(plainToolTip(terrains[row].name));
        item->setData(Qt::UserRole, static_cast<int>(terrains[row].id));
    }
    applyFilter();
    showCurrent();
}

void TerrainPanel::applyFilter() {
    bool any = false;
    for (int row = 0; row < m_list->count(); ++row) {
        const bool matches =
            !m_listedSession->map().conventions->isVacant(m_listed.at(row)) &&
            m_list->item(row)->text().contains(m_filter->text().trimmed(), Qt::CaseInsensitive);
        m_list->setRowHidden(row, !matches);
        any = any || matches;
    }
    m_list->setVisible(any);
    m_empty->setVisible(!any);
    m_empty->setText(m_list->count() > 0
                         ? Tr::tr("No terrain has such a name.")
                         : Tr::tr("Drop an autotile sheet on the window to paint with it."));
}

void TerrainPanel::showCurrent() {
    const QScopedValueRollback following(m_following, true);
    const std::optional<TerrainId> terrain =
        m_shell.session() ? m_shell.session()->currentTerrain() : std::nullopt;
    m_list->clearSelection();
    if (terrain)
        m_list->setCurrentRow(indexOfId(m_listed, *terrain), QItemSelectionModel::ClearAndSelect);
}

void TerrainPanel::choose(const QModelIndex& index) {
    if (!m_following && index.isValid() && m_shell.session())
        m_shell.session()->setCurrentTerrain(TerrainDelegate::terrainOf(index));
}

QModelIndex TerrainPanel::itemNear(QPoint point) const {
    QModelIndex nearest;
    for (int row = 0; row < m_list->count(); ++row) {
        const QModelIndex index = m_list->model()->index(row, 0);
        const QRect item = m_list->visualRect(index);
        const bool reached =
            point.y() > item.bottom() || (point.y() >= item.y() && point.x() >= item.x());
        if (!m_list->isRowHidden(row) && (reached || !nearest.isValid()))
            nearest = index;
    }
    return nearest;
}

int TerrainPanel::gapAt(QPoint point) const {
    const QModelIndex index = itemNear(point);
    const QRect item = m_list->visualRect(index);
    return index.row() + (point.x() > item.center().x() || point.y() > item.bottom() ? 1 : 0);
}

QRect TerrainPanel::gapMarker(QPoint point) const {
    const QModelIndex index = itemNear(point);
    const QRect item = m_list->visualRect(index);
    return {gapAt(point) > index.row() ? item.right() - 1 : item.x(), item.y(), 2, item.height()};
}

void TerrainPanel::drop(const QModelIndex& carried, QPoint point) {
    const int gap = gapAt(point);
    commitTerrainMove(m_shell, *m_shell.session(), TerrainDelegate::terrainOf(carried),
                      gap > carried.row() ? gap - 1 : gap);
}

} // namespace tilewright
