#include "app/panels/tile_panel.h"

#include "app/panels/panel_parts.h"
#include "app/state/background_edit.h"
#include "app/widgets/controls.h"
#include "app/widgets/elided_label.h"
#include "core/base/tr.h"
#include "core/edit/tileset/palette_list.h"

namespace tilewright {

TilePanel::TilePanel(Shell& shell)
    : m_shell(shell),
      m_title(new ElidedLabel),
      m_filter(filterField(Tr::tr("Find a stamp"))),
      m_sheets(new SheetStrip(shell.workspace())),
      m_picker(new TilePicker(shell.workspace())),
      m_stamps(new StampList(shell)),
      m_empty(
          new EmptyState(Tr::tr("Drop a sheet of plain tiles on the window to stamp with it."))),
      m_header(layOutPanel(*this, {m_sheets, m_picker, m_stamps, m_empty})),
      m_footer(new QWidget) {
    m_title->setContentsMargins(4, 0, 0, 0);
    m_header->addWidget(m_title, 1);
    m_header->addWidget(m_filter, 1);
    connect(m_filter, &QLineEdit::textChanged, m_stamps, &StampList::setSearch);
    auto* footer = new QHBoxLayout(m_footer);
    footer->setContentsMargins({});
    footer->setSpacing(2);
    layout()->addWidget(m_footer);
    addZoomControls();
    footer->addStretch();

    shell.addMapAction(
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
    connect(m_sheets, &QListWidget::currentRowChanged, this, &TilePanel::showChoice);
    connect(&shell.workspace(), &Workspace::currentChanged, this, &TilePanel::listSheets);
    connect(&shell.workspace(), &Workspace::historyChanged, this, &TilePanel::listSheets);
    connect(&shell.workspace(), &Workspace::stampChanged, this, &TilePanel::showSheetOfStamp);
}

void TilePanel::addZoomControls() {
    QToolButton* smaller = iconButton("zoom-out", Tr::tr("Smaller tiles"));
    QToolButton* larger = iconButton("zoom-in", Tr::tr("Larger tiles"));
    QToolButton* fit = iconButton("zoom-fit", Tr::tr("Fit to width"));
    fit->setCheckable(true);
    auto* zoom = new QLabel;
    zoom->setObjectName("tileZoom");
    zoom->setAlignment(Qt::AlignCenter);
    zoom->setMinimumWidth(zoom->fontMetrics().horizontalAdvance("1000%"));
    for (QWidget* control : QList<QWidget*>{smaller, zoom, larger, fit})
        m_footer->layout()->addWidget(control);
    connect(smaller, &QToolButton::clicked, m_picker, [this] { m_picker->zoomBy(-1); });
    connect(larger, &QToolButton::clicked, m_picker, [this] { m_picker->zoomBy(1); });
    connect(fit, &QToolButton::clicked, m_picker, &TilePicker::fitToWidth);
    connect(m_picker, &TilePicker::arranged, this, [=](int percent, bool fits) {
        zoom->setText(QStringLiteral("%1%").arg(percent));
        fit->setChecked(fits);
    });
}

void TilePanel::addButtons() {
    QToolButton* showAll = iconButton("grid", Tr::tr("Show blank and repeated tiles"));
    showAll->setCheckable(true);
    connect(showAll, &QToolButton::toggled, m_picker, &TilePicker::setShowsAll);
    m_footer->layout()->addWidget(showAll);
    m_footer->layout()->addWidget(iconButton(m_shell.action("stamp.keep")));
    m_removeSheet = iconButton(m_shell.action("tiles.removeSheet"));
    m_removeStamp = iconButton(m_shell.action("tiles.removeStamp"));
    for (QWidget* button : QList<QWidget*>{m_removeSheet, m_removeStamp, importButton(m_shell)})
        m_header->addWidget(button);
    showChoice();
}

void TilePanel::renameStamp() {
    m_sheets->chooseSheet(std::nullopt);
    m_filter->clear();
    m_stamps->renameCurrent();
}

void TilePanel::listSheets() {
    const MapSession* session = m_shell.session();
    const qsizetype stamps = session ? session->map().tileset.stamps.size() : 0;
    const bool hasNewStamps = std::exchange(m_stampCount, stamps) < stamps;
    if (m_sheets->listSheets()) {
        // Stamps that have just been imported are what the person wants to see.
        if (hasNewStamps && StampList::chosenPlaces(*session).isEmpty())
            m_sheets->chooseSheet(std::nullopt);
        else if (!hasNewStamps && m_sheets->currentSheet())
            showSheetOfStamp();
    }
    showChoice();
}

void TilePanel::showChoice() {
    const std::optional<SheetId> sheet = m_sheets->currentSheet();
    const bool showsStamps = m_sheets->count() > 0 && !sheet;
    m_title->setText(m_sheets->currentIndex().data().toString());
    m_empty->setVisible(m_sheets->count() == 0);
    for (QWidget* part : QList<QWidget*>{m_picker, m_footer, m_removeSheet})
        part->setVisible(sheet.has_value());
    m_stamps->setVisible(showsStamps);
    m_filter->setVisible(showsStamps);
    m_title->setVisible(!showsStamps);
    m_removeStamp->setVisible(showsStamps);
    m_picker->showSheet(sheet);
}

void TilePanel::showSheetOfStamp() {
    const MapSession* session = m_shell.session();
    if (!session || m_picker->hasFocus())
        return;
    const Cell first = session->stamp().cells.at({});
    if (!StampList::chosenPlaces(*session).isEmpty())
        m_sheets->chooseSheet(std::nullopt);
    else if (first.isTile())
        m_sheets->chooseSheet(first.tile().sheet);
}

void TilePanel::removeShownSheet(MapSession& session) {
    if (const std::optional<SheetId> sheet = m_sheets->currentSheet()) {
        commitLongEdit(m_shell, session, Tr::tr("Remove Tile Sheet"),
                       [id = *sheet](Snapshot& state, Task& task) {
                           return removeSheet(state.map, id, task);
                       });
    }
}

} // namespace tilewright
