#include "app/widgets/picture_rows.h"

#include "app/widgets/thumbnail.h"

#include <QAbstractItemView>
#include <QPainter>

namespace tilewright {

PictureRows::PictureRows(QAbstractItemView& view, Source source)
    : QStyledItemDelegate(&view), m_source(std::move(source)) {
    view.setItemDelegateForColumn(0, this);
}

void PictureRows::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    option->features |= QStyleOptionViewItem::HasDecoration;
    option->icon = {};
    option->decorationSize = {44, 36};
}

void PictureRows::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    QStyleOptionViewItem row = option;
    initStyleOption(&row, index);
    const QRect box =
        row.widget->style()->subElementRect(QStyle::SE_ItemViewItemDecoration, &row, row.widget);
    if (const QImage picture = m_source(index); picture.isNull())
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, box.adjusted(13, 9, -13, -9));
    else
        paintThumbnail(*painter, box.adjusted(1, 2, -1, -2), picture);
}

} // namespace tilewright
