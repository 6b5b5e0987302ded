#include "app/properties/shape_chooser.h"

#include "app/state/tile_icons.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"
#include "core/document/transaction.h"
#include "core/edit/cells/pins.h"
#include "core/edit/layers/layer_access.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QStyledItemDelegate>

namespace tilewright {
namespace {

/// Sets each picture on a chequer, so that pale borders show, and frames the current one.
class ShapeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect picture = option.rect.adjusted(4, 4, -4, -4);
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect.adjusted(1, 1, -1, -1), themeColors().accent);
        painter->fillRect(picture.adjusted(-1, -1, 1, 1), themeColors().base);
        paintChequer(*painter, picture);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
    }
};

class ShapeChooser : public QFrame {
public:
    ShapeChooser(QWidget* parent, MapSession& session, CellPos cell)
        : QFrame(parent, Qt::Popup),
          m_edit(session.document()),
          m_layer(session.currentLayer()),
          m_pos(cell),
          m_cell(session.map().grid(m_layer)->at(cell)),
          m_shapes(new QListWidget) {
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay);
        setFrameShape(StyledPanel);
        listShapes(session);
        auto* automatic = new QPushButton(Tr::tr("Automatic"));
        describe(automatic, automatic->text(),
                 Tr::tr("Clears the pin, so that the neighbours decide"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 6);
        layout->addWidget(m_shapes);
        layout->addWidget(automatic);
        connect(m_shapes, &QListWidget::itemEntered, m_shapes,
                qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
        connect(m_shapes, &QListWidget::currentRowChanged, this, [this] { tryShape(); });
        connect(m_shapes, &QListWidget::itemClicked, this, [this] { pin(); });
        connect(m_shapes, &QListWidget::itemActivated, this, [this] { pin(); });
        connect(automatic, &QPushButton::clicked, this, [this] { unpin(); });
        connect(&session, &QObject::destroyed, this, &QWidget::close);
        m_shapes->setFocus();
    }

private:
    void listShapes(const MapSession& session) {
        constexpr int side = 40;
        constexpr int mostColumns = 8;
        const int count = session.map().tileset.terrain(m_cell.terrain())->shapeCount();
        const int columns = count > 16 ? mostColumns : 4;
        describe(m_shapes, Tr::tr("Shapes"));
        m_shapes->setViewMode(QListView::IconMode);
        m_shapes->setMovement(QListView::Static);
        m_shapes->setFrameShape(NoFrame);
        m_shapes->setItemDelegate(new ShapeDelegate(this));
        m_shapes->setGridSize({side, side});
        m_shapes->setMouseTracking(true);
        m_shapes->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_shapes->setFixedSize(columns * side + 2, count / columns * side + 2);
        for (int shape = 0; shape < count; ++shape) {
            auto* item = new QListWidgetItem(shapeIcon(*session.atlas(), m_cell.terrain(), shape),
                                             {}, m_shapes);
            item->setSizeHint({side, side});
            item->setToolTip(Tr::tr("Shape %1").arg(shape));
            item->setData(Qt::AccessibleTextRole, item->toolTip());
        }
        m_shapes->setCurrentRow(m_cell.shape());
    }

    void tryShape() {
        m_edit.map().editGrid(m_layer)->set(m_pos,
                                            m_cell.withShape(m_shapes->currentRow()).withPin(true));
        m_edit.show();
    }

    void pin() {
        tryShape();
        m_edit.commit(Tr::tr("Pin Shape"));
        close();
    }

    void unpin() {
        resolveAfresh(m_edit.map(), m_layer, CellSet(m_pos));
        m_edit.commit(Tr::tr("Clear Pin"));
        close();
    }

    Transaction m_edit;
    LayerId m_layer;
    CellPos m_pos;
    Cell m_cell;
    QListWidget* m_shapes;
};

} // namespace

std::optional<CellPos> cellOfInterest(const MapSession& session) {
    const Selection& selection = session.document().selection();
    if (selection && selection->chunks().size() == 1 && selection->count() == 1)
        return selection->bounds().topLeft();
    return session.hoveredCell();
}

void chooseShape(Shell& shell, MapSession& session, CellPos cell, QPoint where) {
    const Map& map = session.map();
    if (const Result<void> editable = checkEditable(map, session.currentLayer(), LayerNeed::Cells);
        !editable)
        return shell.showInfo(editable.error().text());
    if (!canPin(map.tileset, map.grid(session.currentLayer())->at(cell)))
        return shell.showInfo(
            Tr::tr("On the current layer, this cell has no shapes to choose from."));
    auto* chooser = new ShapeChooser(shell.window(), session, cell);
    chooser->adjustSize();
    const QRect room = shell.window()->screen()->availableGeometry();
    constexpr int gap = 40;
    const bool fitsRight = where.x() + gap + chooser->width() <= room.right();
    chooser->move(
        std::max(room.left(), fitsRight ? where.x() + gap : where.x() - gap - chooser->width()),
        std::max(room.top(), std::min(where.y() - gap, room.bottom() - chooser->height())));
    chooser->show();
}

} // namespace tilewright
