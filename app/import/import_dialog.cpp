#include "app/import/import_dialog.h"

#include "app/import/mapping_dialog.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace tilewright {

ImportDialog::ImportDialog(QWidget* parent, ExaminedSheet sheet, Purpose purpose)
    : FormDialog(parent, Tr::tr("Import %1").arg(QFileInfo(sheet.source.path).fileName()),
                 purpose == Purpose::Replace ? Tr::tr("Replace") : Tr::tr("Import")),
      m_reading(std::move(sheet)),
      m_purpose(purpose),
      m_view(new SheetView),
      m_pad(new ScratchPad),
      m_standIns(new StandInStrip),
      m_name(new QLineEdit(QFileInfo(m_reading.examined().source.path).completeBaseName())),
      m_loneTile(new QCheckBox(Tr::tr("Use the lone tile"))),
      m_plainTiles(new QCheckBox(Tr::tr("Add the rest as plain tiles"))),
      m_sizeChoice(new QComboBox) {
    setObjectName("import-dialog");
    body()->removeItem(form());
    form()->setParent(nullptr);
    auto* settings = new QVBoxLayout;
    settings->addWidget(headingLabel(Tr::tr("Settings")));
    settings->addLayout(form());
    settings->addStretch();
    auto* columns = new QHBoxLayout;
    body()->addLayout(columns);
    columns->setSpacing(18);
    for (QBoxLayout* column :
         std::initializer_list<QBoxLayout*>{guessColumn(), sheetColumn(), settings}) {
        column->setSpacing(8);
        columns->addLayout(column);
    }
    columns->setStretch(1, 1);
    addRows();
    connect(&m_reading, &SheetReading::changed, this, &ImportDialog::showPlan);
    showPlan();
    m_cards[0]->setFocus();
    resize(1080, 640);
}

QBoxLayout* ImportDialog::guessColumn() {
    auto* column = new QVBoxLayout;
    column->addWidget(headingLabel(Tr::tr("Best guesses")));
    for (const SheetPlan& guess : m_reading.examined().guesses) {
        auto* card = new GuessCard(m_reading.examined(), guess);
        connect(card, &QAbstractButton::clicked, this,
                [this, index = static_cast<int>(m_cards.size())] { m_reading.chooseGuess(index); });
        m_cards.append(card);
        column->addWidget(card);
    }
    column->addStretch();
    QPushButton* arrange =
        buttons()->addButton(Tr::tr("Arrange by Hand…"), QDialogButtonBox::ResetRole);
    arrange->setAutoDefault(false);
    describe(arrange, plainLabel(arrange->text()),
             Tr::tr("Say which tile shows which shape, and keep that as a layout."));
    connect(arrange, &QPushButton::clicked, this, &ImportDialog::arrangeByHand);
    return column;
}

QBoxLayout* ImportDialog::sheetColumn() {
    describe(m_view, Tr::tr("Sheet"),
             Tr::tr("Click a block to try it. Drag to import only a region."));
    connect(m_view, &SheetView::tileClicked, this, &ImportDialog::selectBlockAt);
    connect(m_view, &SheetView::regionDragged, this, [this](QRect tiles) {
        m_reading.correct([tiles](SheetHints& hints) { hints.region = tiles; });
    });
    auto* column = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_view, m_pad}) {
        QLabel* hint = hintLabel(part->toolTip());
        hint->setAlignment(Qt::AlignRight);
        auto* heading = new QHBoxLayout;
        heading->addWidget(headingLabel(part->accessibleName()));
        heading->addWidget(hint, 1);
        column->addLayout(heading);
        column->addWidget(part, part == m_view ? 1 : 0);
    }
    column->addWidget(m_standIns);
    return column;
}

void ImportDialog::addRows() {
    addRow(Tr::tr("Name"), m_name);
    auto* corrections = new CorrectionForm(m_reading, form());
    connect(m_view, &SheetView::pixelPicked, corrections, [this, corrections](QPoint pixel) {
        corrections->setColorKey(m_reading.examined().decoded.pixelColor(pixel).rgb());
    });
    m_sizeChoice->addItems({{}, {}});
    addRow(Tr::tr("Other size"), m_sizeChoice,
           Tr::tr("The sheet's tiles are not the size of the map's."));
    describe(m_loneTile, m_loneTile->text(),
             Tr::tr("Draw a cell without neighbours with the sheet's single tile."));
    describe(m_plainTiles, m_plainTiles->text(), Tr::tr("Also add the sheet as plain tiles."));
    form()->addRow(m_loneTile);
    form()->addRow(m_plainTiles);
    form()->setRowVisible(m_name, m_purpose != Purpose::Replace);
    m_plainTiles->setChecked(true);
    connect(m_loneTile, &QCheckBox::toggled, this, &ImportDialog::showTerrain);
}

SheetImport ImportDialog::request() const {
    return {m_reading.examined().source, m_reading.plan(), m_name->text(),
            !m_loneTile->isHidden() && m_loneTile->isChecked(),
            !m_plainTiles->isHidden() && m_plainTiles->isChecked()};
}

bool ImportDialog::wantsNewMap() const {
    return m_purpose == Purpose::StartMap ||
           (!m_sizeChoice->isHidden() && m_sizeChoice->currentIndex() == 1);
}

void ImportDialog::accept() {
    m_acceptsWhenReady = m_reading.isBusy();
    if (!m_acceptsWhenReady && buttons()->button(QDialogButtonBox::Ok)->isEnabled())
        FormDialog::accept();
}

void ImportDialog::showPlan() {
    const SheetPlan& plan = m_reading.plan();
    for (int index = 0; index < m_cards.size(); ++index) {
        const SheetPlan& guess = m_reading.examined().guesses[index];
        m_cards[index]->setChecked(guess.layout == plan.layout && guess.grid == plan.grid);
    }
    QList<QRect> extents;
    for (const SheetBlock& block : plan.blocks)
        extents.append(block.extent());
    m_view->setSheet(m_reading.pixels(), plan.grid);
    m_view->setBlocks(extents);

    const bool adds = m_purpose != Purpose::Replace;
    const bool hasBlocks = !plan.blocks.isEmpty();
    const int side = plan.grid.tileSize.width();
    const int mapSide = m_reading.examined().mapTileSide;
    m_sizeChoice->setItemText(0, Tr::tr("Scale to the map's %1 px").arg(mapSide));
    m_sizeChoice->setItemText(1, Tr::tr("Start a map of %1 px").arg(side));
    form()->setRowVisible(m_sizeChoice, m_purpose == Purpose::AddToMap && side != mapSide);
    form()->setRowVisible(m_loneTile,
                          adds && hasBlocks && plan.blocks[0].layout.find(SlotRole::Icon));
    form()->setRowVisible(m_plainTiles,
                          adds && hasBlocks && leftoverTiles(m_reading.pixels(), plan) > 0);
    const bool lacksTerrain = m_reading.problem().isEmpty() && !adds && !hasBlocks;
    setProblem(lacksTerrain ? Tr::tr("Choose a layout: a terrain cannot be made of plain tiles.")
                            : m_reading.problem());
    m_currentBlock = m_currentBlock < plan.blocks.size() ? m_currentBlock : 0;
    showTerrain();
    if (m_acceptsWhenReady)
        accept();
}

void ImportDialog::showTerrain() {
    SheetImport tried = request();
    if (tried.plan.blocks.isEmpty()) {
        m_view->setHighlight(m_reading.corrections().region.value_or(QRect()));
        m_pad->setNote(
            m_reading.problem().isEmpty()
                ? Tr::tr("Plain tiles are placed one by one. For borders that fix themselves, "
                         "choose a layout or drag over one block of the sheet.")
                : QString());
        m_standIns->hide();
        return;
    }
    const SheetBlock block = tried.plan.blocks[m_currentBlock];
    tried.plan.blocks = {block};
    m_view->setHighlight(block.extent());
    m_pad->setTerrain(terrainsOf(tried, m_reading.pixels())[0], m_reading.pixels());
    m_standIns->showFor(m_pad->sample()->pictures(), block.layout.family);
}

void ImportDialog::selectBlockAt(TilePos tile) {
    const QList<SheetBlock>& blocks = m_reading.plan().blocks;
    for (int index = 0; index < blocks.size(); ++index) {
        if (blocks[index].extent().contains(tile.column, tile.row))
            m_currentBlock = index;
    }
    showTerrain();
}

void ImportDialog::arrangeByHand() {
    const SheetPlan& plan = m_reading.plan();
    const QRect whole({}, plan.grid.tilesIn(m_reading.pixels().size()));
    QRect region = whole & m_reading.corrections().region.value_or(whole);
    region.setSize(region.size().boundedTo({largestLayoutSide, largestLayoutSide}));
    if (region.isEmpty())
        return;
    const SheetGrid grid{plan.grid.tileSize, 0, plan.grid.spacing};
    MappingDialog dialog(this, m_reading.pixels().copy(pixelsOfTiles(plan.grid, region)), grid,
                         m_name->text());
    if (dialog.exec() == Accepted)
        m_reading.useOwnLayout(dialog.savedLayout(), region);
}

} // namespace tilewright
