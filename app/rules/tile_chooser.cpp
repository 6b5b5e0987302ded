#include "app/rules/tile_chooser.h"

#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/widgets/thumbnail.h"
#include "core/base/tr.h"
#include "core/tools/paint/overlap.h"

#include <QPainter>

namespace tilewright {
namespace {

constexpr int collectionColumns = 12;
constexpr QSize collectionPlace{48, 48};

QList<Cell> tilesOf(const RuleChoice& choice) {
    QList<Cell> tiles;
    for (const QList<Cell>& row : choice.rows)
        tiles += row;
    tiles.removeAll(Cell());
    return tiles;
}

bool isOfTiles(const CellBlock& block) {
    bool hasTerrain = false;
    block.cells.forEachFilledCell([&](CellPos, Cell cell) { hasTerrain |= !cell.isTile(); });
    return !hasTerrain && block.cells != CellGrid() &&
           std::max(block.size.width, block.size.height) <= limits::ruleStampSide;
}

} // namespace

TileChooser::TileChooser(const MapSession& session)
    : m_session(session),
      m_sheets(new QComboBox),
      m_view(new SheetView),
      m_asStamp(new QCheckBox(Tr::tr("A drag makes one stamp"))) {
    for (const Stamp& stamp : session.stamps()) {
        if (isOfTiles(stamp))
            m_choices.append({stamp.named({}).rows});
    }
    for (const TileSheet& known : session.map().tileset.sheets) {
        m_sheets->addItem(known.name);
        if (!m_choices.isEmpty() && tilesOf(m_choices[0])[0].tile().sheet == known.id)
            m_sheets->setCurrentIndex(m_sheets->count() - 1);
    }
    describe(m_sheets, Tr::tr("Sheet"));
    describe(m_view, Tr::tr("Tiles"));
    describe(m_asStamp, m_asStamp->text(), Tr::tr("Otherwise each of its tiles is a choice."));
    m_asStamp->setChecked(true);
    m_view->setMinimumHeight(360);
    auto* top = new QHBoxLayout;
    top->addWidget(m_sheets, 1);
    for (QWidget* button : m_view->makeZoomButtons())
        top->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_asStamp);
    layout->addWidget(hintLabel(sheet()
                                    ? Tr::tr("Click the tiles to place. One is taken at random.")
                                    : Tr::tr("Import a sheet of plain tiles first.")));
    connect(m_sheets, &QComboBox::currentIndexChanged, this, &TileChooser::showSheet);
    connect(m_view, &SheetView::tileClicked, this,
            [this](TilePos place) { take({place.column, place.row, 1, 1}); });
    connect(m_view, &SheetView::regionDragged, this, &TileChooser::take);
    showSheet();
}

const TileSheet* TileChooser::sheet() const {
    const QList<TileSheet>& sheets = m_session.map().tileset.sheets;
    const int index = m_sheets->currentIndex();
    return index >= 0 && index < sheets.size() ? &sheets[index] : nullptr;
}

Cell TileChooser::tileAt(TilePos place) const {
    if (!sheet() || !sheet()->isCollection())
        return sheet() ? Cell::ofTile({sheet()->id, place}) : Cell();
    const int index = place.row * collectionColumns + place.column;
    return index < m_collection.size() ? Cell::ofTile({sheet()->id, m_collection[index]}) : Cell();
}

void TileChooser::showSheet() {
    constexpr int mostInCollection = 4096;
    if (!sheet())
        return;
    const TileAtlas& atlas = *m_session.atlas();
    m_collection =
        sheet()->isCollection() ? sheet()->tiles.keys().mid(0, mostInCollection) : QList<TilePos>();
    if (m_collection.isEmpty()) {
        m_view->setSheet(atlas.sheetImage(sheet()->id), sheet()->grid);
        return showChoices();
    }
    const SheetGrid grid{collectionPlace};
    const int rows = static_cast<int>(m_collection.size() - 1) / collectionColumns + 1;
    QImage image(collectionColumns * collectionPlace.width(), rows * collectionPlace.height(),
                 QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int index = 0; index < m_collection.size(); ++index)
        paintThumbnail(painter,
                       grid.tileRect({index % collectionColumns, index / collectionColumns}),
                       atlas.tile({sheet()->id, m_collection[index]}));
    painter.end();
    m_view->setSheet(image, grid);
    showChoices();
}

void TileChooser::showChoices() {
    QList<SheetView::Outline> outlines;
    for (const RuleChoice& choice : std::as_const(m_choices)) {
        QRegion places;
        for (const Cell tile : tilesOf(choice)) {
            const auto index = static_cast<int>(m_collection.indexOf(tile.tile().pos));
            const TilePos place =
                index < 0 ? tile.tile().pos
                          : TilePos{index % collectionColumns, index / collectionColumns};
            if (sheet() && tile.tile().sheet == sheet()->id)
                places += QRect(place.column, place.row, 1, 1);
        }
        outlines.append({places});
    }
    m_view->setOutlines(outlines, false);
}

void TileChooser::take(QRect places) {
    CellBlock block{{places.width(), places.height()}, {}};
    CellSet(CellRect::at({}, block.size)).forEach([&](CellPos at) {
        block.cells.set(at, tileAt({places.x() + at.x, places.y() + at.y}));
    });
    const Cell clicked = block.isSingle() ? block.cells.at({}) : Cell();
    if (m_choices.removeIf(
            [&](const RuleChoice& choice) { return tilesOf(choice).contains(clicked); }) == 0) {
        block = withoutBlankTiles(block, m_session.map().tileset, *m_session.atlas());
        if (!m_asStamp->isChecked() || !m_collection.isEmpty())
            block.cells.forEachFilledCell([&](CellPos, Cell tile) {
                if (!m_choices.contains(RuleChoice{{{tile}}}))
                    m_choices.append({{{tile}}});
            });
        else if (isOfTiles(block))
            m_choices.append({block.named({}).rows});
    }
    showChoices();
    emit edited();
}

QList<RuleChoice> askForTiles(QWidget* parent, const MapSession& session) {
    FormDialog dialog(parent, Tr::tr("Choose Tiles"), Tr::tr("Add"));
    auto* chooser = new TileChooser(session);
    dialog.body()->addWidget(chooser, 1);
    dialog.resize(520, 560);
    return dialog.exec() == QDialog::Accepted ? chooser->choices() : QList<RuleChoice>();
}

} // namespace tilewright
