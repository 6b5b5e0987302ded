#pragma once

#include <QStyledItemDelegate>

namespace tilewright {

/// Rows with a thumbnail, which is asked for only when its row is painted. Until there is one, the
/// row's own icon stands in.
class PictureRows : public QStyledItemDelegate {
public:
    using Source = std::function<QImage(const QModelIndex&)>;

    PictureRows(QAbstractItemView& view, Source source);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    Source m_source;
};

} // namespace tilewright
