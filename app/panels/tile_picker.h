#pragma once

#include "app/state/workspace.h"

#include <QAbstractScrollArea>

#include <set>

namespace tilewright {

/// Shows one sheet of the current map. A click, a drag or the arrow keys choose the stamp.
class TilePicker : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TilePicker(Workspace& workspace);

    void showSheet(std::optional<SheetId> sheet);
    /// Where a place of the sheet is drawn on the viewport.
    QRect rectOf(CellPos place) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void arrange();
    std::optional<TileRef> tileAt(CellPos place) const;
    CellPos placeAt(QPoint point) const;
    void chooseUpTo(CellPos place);
    void markChosenTiles();
    bool isChosen(CellPos place) const;
    void outlineChosen(QPainter& painter, CellPos place) const;

    Workspace& m_workspace;
    std::optional<SheetId> m_sheet;
    /// A collection's tiles, which are laid out in rows. Empty for a sheet with a grid.
    QList<TilePos> m_collection;
    CellSize m_places;
    QSize m_placeSize{32, 32};
    /// On top of the size that fits the width.
    double m_zoom = 1;
    CellPos m_anchor;
    CellPos m_cursor;
    std::set<TileRef> m_chosen;
};

} // namespace tilewright
