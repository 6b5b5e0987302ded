#include "app/fields/tile_field.h"

#include "app/state/tile_icons.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "app/widgets/thumbnail.h"
#include "core/base/tr.h"
#include "core/model/find_by_id.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QTableView>

namespace tilewright {
namespace {

/// A sheet's tiles as they lie in it, or a collection's in rows.
class SheetTable : public QAbstractTableModel {
public:
    SheetTable(const TileSheet& sheet, const TileAtlas& atlas, QObject* parent)
        : QAbstractTableModel(parent), m_sheet(sheet.id), m_size(atlas.tileCount(sheet.id)) {
        if (sheet.isCollection()) {
            constexpr int columns = 8;
            m_members = sheet.tiles.keys();
            m_size = {columns, static_cast<int>((m_members.size() + columns - 1) / columns)};
        }
    }

    int rowCount(const QModelIndex&) const override { return std::max(0, m_size.height()); }
    int columnCount(const QModelIndex&) const override { return std::max(0, m_size.width()); }
    QVariant data(const QModelIndex& index, int role) const override {
        const TilePos pos{index.column(), index.row()};
        const int place = pos.row * m_size.width() + pos.column;
        if (role != Qt::UserRole || (!m_members.isEmpty() && place >= m_members.size()))
            return {};
        return Cell::ofTile({m_sheet, m_members.value(place, pos)}).bits();
    }
    static Cell tileAt(const QModelIndex& index) {
        return Cell::fromBits(index.data(Qt::UserRole).toUInt());
    }

private:
    SheetId m_sheet;
    QSize m_size;
    QList<TilePos> m_members;
};

class SheetTileDelegate : public QStyledItemDelegate {
public:
    SheetTileDelegate(std::shared_ptr<const TileAtlas> atlas, QObject* parent)
        : QStyledItemDelegate(parent), m_atlas(std::move(atlas)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            painter->fillRect(option.rect, themeColors().accent);
        if (const Cell tile = SheetTable::tileAt(index); tile.isTile())
            paintThumbnail(*painter, option.rect.adjusted(2, 2, -2, -2),
                           m_atlas->tile(tile.tile()));
    }

private:
    std::shared_ptr<const TileAtlas> m_atlas;
};

QTableView* newTileTable() {
    constexpr int side = 36;
    auto* table = new QTableView;
    describe(table, Tr::tr("Tiles"));
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->viewport()->setAttribute(Qt::WA_Hover);
    for (QHeaderView* header : {table->horizontalHeader(), table->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(side);
        header->setDefaultSectionSize(side);
    }
    return table;
}

} // namespace

TileField::TileField(Shell& shell, bool canBeEmpty)
    : m_shell(shell), m_choose(new QPushButton), m_clear(iconButton("close", Tr::tr("Clear"))) {
    layOutWithButton(this, m_choose, m_clear);
    m_clear->setVisible(canBeEmpty);
    connect(m_choose, &QPushButton::clicked, this, &TileField::showSheets);
    connect(m_clear, &QToolButton::clicked, this, [this] { edited({}); });
}

void TileField::display(Cell value) {
    m_value = value;
    const MapSession& session = *m_shell.session();
    const TileRef tile = value.tile();
    const TileSheet* sheet = value.isTile() ? session.map().tileset.sheet(tile.sheet) : nullptr;
    m_choose->setIcon(sheet ? pictureIcon(session.atlas()->tile(tile)) : QIcon());
    m_choose->setText(sheet ? QStringLiteral("%1, %2").arg(tile.pos.column).arg(tile.pos.row)
                            : Tr::tr("Choose…"));
    m_clear->setEnabled(!value.isEmpty());
}

void TileField::displayMixed() {
    display({});
    m_choose->setText(mixedText());
    m_clear->setEnabled(true);
}

void TileField::showSheets() {
    const MapSession& session = *m_shell.session();
    const QList<TileSheet> sheets = session.map().tileset.sheets;
    if (sheets.isEmpty())
        return m_shell.showInfo(
            Tr::tr("Drop a sheet of plain tiles on the window to stamp with it."));
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto* names = new QComboBox;
    describe(names, Tr::tr("Sheet"));
    QTableView* table = newTileTable();
    table->setItemDelegate(new SheetTileDelegate(session.atlas(), table));
    auto* layout = new QVBoxLayout(popup);
    layout->addWidget(names);
    layout->addWidget(table);
    connect(names, &QComboBox::currentIndexChanged, table,
            [table, sheets, atlas = session.atlas()](int index) {
                table->setModel(new SheetTable(sheets[index], *atlas, table));
            });
    for (const TileSheet& sheet : sheets)
        names->addItem(sheet.name);
    const Cell start = m_value.isTile() ? m_value : session.stamp().cells.at({});
    if (const int index = start.isTile() ? indexOfId(sheets, start.tile().sheet) : -1; index >= 0) {
        names->setCurrentIndex(index);
        table->setCurrentIndex(
            table->model()->index(start.tile().pos.row, start.tile().pos.column));
    }
    const auto take = [this, popup](const QModelIndex& index) {
        if (const Cell tile = SheetTable::tileAt(index); tile.isTile() && popup->isVisible()) {
            popup->close();
            edited(tile);
        }
    };
    connect(table, &QTableView::clicked, this, take);
    connect(table, &QTableView::activated, this, take);
    QRect place(mapToGlobal(rect().bottomLeft()), QSize(340, 340));
    const QRect room = screen()->availableGeometry();
    place.moveRight(std::min(place.right(), room.right()));
    place.moveBottom(std::min(place.bottom(), room.bottom()));
    popup->setGeometry(place);
    popup->show();
    table->setFocus();
}

} // namespace tilewright
