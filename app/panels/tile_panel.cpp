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
      m_stamps(new StampList(shell)),
      m_empty(
          new EmptyState(Tr::tr("Drop a sheet of plain tiles on the window to stamp with it."))) {
    describe(m_sheets, Tr::tr("Sheet"));
    m_sheets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QBoxLayout* controls = layOutPanel(*this, {m_picker, m_stamps, m_empty});
    controls->addWidget(m_sheets, 1);
    addActions(*controls);
    showChoice();

    connect(m_sheets, &QComboBox::currentIndexChanged, this, &TilePanel::showChoice);
    connect(&shell.workspace(), &Workspace::currentChanged, this, &TilePanel::listSheets);
    connect(&shell.workspace(), &Workspace::historyChanged, this, &TilePanel::listSheets);
    connect(&shell.workspace(), &Workspace::stampChanged, this, &TilePanel::showSheetOfStamp);
}

void TilePanel::addActions(QBoxLayout& controls) {
    QAction* remove = m_shell.addMapAction(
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
    QAction* removeStamp = m_shell.addMapAction(
        {.id = "tiles.removeStamp",
         .text = Tr::tr("Remove Stamp"),
         .icon = "remove",
         .menu = Menu::Terrain,
         .group = 90,
         .order = 2,
         .enabledWhen =
             [](const MapSession& session) { return StampList::chosenIndex(session) >= 0; }},
        [](MapSession& session) {
            session.document().edit(Tr::tr("Remove Stamp"),
                                    [index = StampList::chosenIndex(session)](Map& map) {
                                        map.tileset.stamps.removeAt(index);
                                    });
        });
    QToolButton* showAll = iconButton("grid", Tr::tr("Show blank and repeated tiles"));
    showAll->setCheckable(true);
    connect(showAll, &QToolButton::toggled, m_picker, &TilePicker::setShowsAll);
    m_sheetButtons = {showAll, iconButton(remove)};
    m_removeStamp = iconButton(removeStamp);
    for (QWidget* button : m_sheetButtons + QList<QWidget*>{m_removeStamp, importButton(m_shell)})
        controls.addWidget(button);
}

std::optional<SheetId> TilePanel::shownSheet() const {
    const QVariant sheet = m_sheets->currentData();
    return sheet.isValid() ? std::optional(static_cast<SheetId>(sheet.toInt())) : std::nullopt;
}

void TilePanel::listSheets() {
    const Tileset tileset = m_shell.session() ? m_shell.session()->map().tileset : Tileset();
    decltype(m_listed) entries;
    if (!tileset.stamps.isEmpty())
        entries.emplace_back(Tr::tr("Stamps (%1)").arg(tileset.stamps.size()), QVariant());
    for (const TileSheet& sheet : tileset.sheets)
        entries.emplace_back(sheet.name, static_cast<int>(sheet.id));
    if (const auto before = std::exchange(m_listed, entries); before != entries) {
        // Stamps that have just come are what the person wants to see.
        const bool hasNewStamps = !tileset.stamps.isEmpty() && before.value(0) != entries[0];
        const std::optional<SheetId> shown = hasNewStamps ? std::nullopt : shownSheet();
        const QSignalBlocker quiet(m_sheets);
        m_sheets->clear();
        for (const auto& [text, sheet] : entries)
            m_sheets->addItem(text, sheet);
        m_sheets->setCurrentIndex(shown ? std::max(0, m_sheets->findData(static_cast<int>(*shown)))
                                        : 0);
        if (!hasNewStamps)
            showSheetOfStamp();
    }
    showChoice();
}

void TilePanel::showChoice() {
    const bool showsStamps = m_sheets->count() > 0 && !shownSheet();
    m_sheets->setEnabled(m_sheets->count() > 0);
    m_empty->setVisible(m_sheets->count() == 0);
    m_picker->setVisible(shownSheet().has_value());
    m_stamps->setVisible(showsStamps);
    m_removeStamp->setVisible(showsStamps);
    for (QWidget* button : std::as_const(m_sheetButtons))
        button->setVisible(!showsStamps);
    m_picker->showSheet(shownSheet());
}

void TilePanel::showSheetOfStamp() {
    const MapSession* session = m_shell.session();
    if (!session || m_picker->hasFocus())
        return;
    const Cell first = session->stamp().cells.at({});
    if (StampList::chosenIndex(*session) >= 0)
        m_sheets->setCurrentIndex(0);
    else if (const int row =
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
