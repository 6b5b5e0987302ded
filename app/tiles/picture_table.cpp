#include "app/tiles/picture_table.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tilewright {
namespace {

constexpr int placeSide = 36;

class PlaceModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setCount(QSize count) {
        if (count == m_count)
            return;
        beginResetModel();
        m_count = count;
        endResetModel();
    }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_count.height();
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_count.width();
    }
    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::AccessibleTextRole
                   ? QStringLiteral("%1, %2").arg(index.column()).arg(index.row())
                   : QVariant();
    }

private:
    QSize m_count{0, 0};
};

class PlaceDelegate : public QStyledItemDelegate {
public:
    PlaceDelegate(QAbstractItemView* view, PictureTable::Paint paint)
        : QStyledItemDelegate(view), m_view(view), m_paint(std::move(paint)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect box = option.rect.adjusted(2, 2, -2, -2);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, index == m_view->currentIndex() ? themeColors().text
                                                                           : themeColors().accent);
        painter->fillRect(box, themeColors().chequerDark);
        painter->save();
        painter->setClipRect(box);
        m_paint(*painter, box, {index.column(), index.row()});
        painter->restore();
    }

private:
    QAbstractItemView* m_view;
    PictureTable::Paint m_paint;
};

} // namespace

PictureTable::PictureTable(const QString& name, Paint paint) {
    describe(this, name);
    setToolTip({});
    setModel(new PlaceModel(this));
    setItemDelegate(new PlaceDelegate(this, std::move(paint)));
    setShowGrid(false);
    setTabKeyNavigation(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(placeSide);
        header->setDefaultSectionSize(placeSide);
    }
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            &PictureTable::choiceChanged);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PictureTable::choiceChanged);
}

void PictureTable::setCount(QSize count) {
    static_cast<PlaceModel*>(model())->setCount(count);
    viewport()->update();
}

void PictureTable::choose(const QList<QPoint>& places) {
    // Joined into runs, as a selection is slow with many parts.
    QItemSelection chosen;
    for (const QPoint place : places) {
        const QModelIndex index = model()->index(place.y(), place.x());
        if (!chosen.isEmpty() &&
            chosen.last().bottomRight() == index.siblingAtColumn(place.x() - 1))
            chosen.last() = QItemSelectionRange(chosen.last().topLeft(), index);
        else if (index.isValid())
            chosen.select(index, index);
    }
    setCurrentIndex(chosen.isEmpty() ? QModelIndex() : QModelIndex(chosen.first().topLeft()));
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
}

QList<QPoint> PictureTable::chosenPlaces() const {
    QModelIndexList indexes = selectedIndexes();
    std::sort(indexes.begin(), indexes.end());
    QList<QPoint> places;
    for (const QModelIndex& index : std::as_const(indexes))
        places.append({index.column(), index.row()});
    return places;
}

QSize PictureTable::sizeHint() const {
    return {8 * placeSide + 2 * frameWidth() + verticalScrollBar()->sizeHint().width(),
            6 * placeSide};
}

} // namespace tilewright
