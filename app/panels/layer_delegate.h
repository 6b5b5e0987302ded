#pragma once

#include "app/panels/layer_thumbnails.h"

#include <QStyledItemDelegate>

namespace tilewright {

/// Where the parts of a layer's row lie.
struct LayerRow {
    explicit LayerRow(const QRect& row);

    QRect thumbnail;
    QRect name;
    QRect lock;
    QRect eye;
};

/// Draws a layer's row, and renames it in place. An item's `Qt::UserRole` is the layer's id.
class LayerDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    LayerDelegate(Workspace& workspace, QAbstractItemView& view);

    static LayerId layerOf(const QModelIndex& index);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override;

private:
    void paintThumbnail(QPainter& painter, const QRect& area, const Layer& layer) const;

    Workspace& m_workspace;
    mutable LayerThumbnails m_thumbnails;
};

} // namespace tilewright
