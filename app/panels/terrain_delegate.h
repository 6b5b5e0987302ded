#pragma once

#include "app/state/workspace.h"

#include <QStyledItemDelegate>

namespace tilewright {

/// Draws a terrain as a painted patch over its name, and renames it in place.
/// An item's `Qt::UserRole` is the terrain's id.
class TerrainDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    TerrainDelegate(Workspace& workspace, QObject* parent);

    static TerrainId terrainOf(const QModelIndex& index);
    /// Numbers each terrain by its place in the palette, for when others are left out.
    void setShowsPlaces(bool shows) { m_showsPlaces = shows; }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override;

private:
    Workspace& m_workspace;
    bool m_showsPlaces = false;
    /// Made when first painted.
    mutable QMap<TerrainId, QPixmap> m_patches;
};

} // namespace tilewright
