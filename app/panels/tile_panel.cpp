#include "app/panels/tile_panel.h"

#include "app/panels/panel_parts.h"
#include "app/state/background_edit.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/edit/tileset/palette_list.h"

namespace tilewright {

TilePanel::TilePanel(Shell& shell)
    : m_shell(shell),
      m_sheets(new QComboBox),
      m_picker(new TilePicker(shell.workspace())),
      m_empty(
          new EmptyState(Tr::tr("Drop a sheet of plain tiles on the window to stamp with it."))) {
    describe(m_sheets, Tr::tr("Sheet"));
    m_sheets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sheets->setEnabled(false);
    m_picker->hide();
    QAction* remove = shell.addMapAction(
        {.id = "tiles.removeSheet",
         .text = Tr::tr("Remove Tile Sheet"),
         .icon = "remove",
         .menu = Menu::Terrain,
         .group = 90,
         .order = 1,
         .enabledWhen =
             [](const MapSession& session) { return !session.map().tileset.sheets.isEmpty(); },
         .hint = Tr::tr("Also erases what was painted with it.")},
        [this](MapSession& session) { removeShownSheet(session); });
    QBoxLayout* controls = layOutPanel(*this, {m_picker, m_empty});
    controls->addWidget(m_sheets, 1);
    controls->addWidget(iconButton(remove));
    controls->addWidget(importButton(shell));

    connect(m_sheets, &QComboBox::currentIndexChanged, this,
            [this] { m_picker->showSheet(shownSheet()); });
    connect(&shell.workspace(), &Workspace::currentChanged, this, &TilePanel::listSheets);
    connect(&shell.workspace(), &Workspace::historyChanged, this, &TilePanel::listSheets);
    connect(&shell.workspace(), &Workspace::stampChanged, this, &TilePanel::showSheetOfStamp);
}

std::optional<SheetId> TilePanel::shownSheet() const {
    return m_sheets->currentIndex() < 0
               ? std::nullopt
               : std::optional(static_cast<SheetId>(m_sheets->currentData().toInt()));
}

void TilePanel::listSheets() {
    const QList<TileSheet> sheets =
        m_shell.session() ? m_shell.session()->map().tileset.sheets : QList<TileSheet>();
    if (std::exchange(m_listed, sheets) == sheets)
        return;
    const QVariant shown = m_sheets->currentData();
    const QSignalBlocker quiet(m_sheets);
    m_sheets->clear();
    for (const TileSheet& sheet : sheets)
        m_sheets->addItem(sheet.name, static_cast<int>(sheet.id));
    m_sheets->setCurrentIndex(std::max(0, m_sheets->findData(shown)));
    m_sheets->setEnabled(!sheets.isEmpty());
    m_picker->setVisible(!sheets.isEmpty());
    m_empty->setVisible(sheets.isEmpty());
    showSheetOfStamp();
    m_picker->showSheet(shownSheet());
}

void TilePanel::showSheetOfStamp() {
    const Cell first = m_shell.session() ? m_shell.session()->stamp().cells.at({}) : Cell();
    if (const int row =
            first.isTile() ? m_sheets->findData(static_cast<int>(first.tile().sheet)) : -1;
        row >= 0)
        m_sheets->setCurrentIndex(row);
}

void TilePanel::removeShownSheet(MapSession& session) {
    if (const std::optional<SheetId> sheet = shownSheet()) {
        commitLongEdit(m_shell, session, Tr::tr("Remove Tile Sheet"),
                       [id = *sheet](Snapshot& state, Task& task) {
                           return removeSheet(state.map, id, task);
                       });
    }
}

} // namespace tilewright
