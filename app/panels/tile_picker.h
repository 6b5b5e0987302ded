#pragma once

#include "app/state/workspace.h"
#include "core/art/palette_tiles.h"

#include <QAbstractScrollArea>

#include <set>

namespace tilewright {

/// Shows one sheet of the current map. A click, a drag or the arrow keys choose the stamp.
class TilePicker : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TilePicker(Workspace& workspace);

    void showSheet(std::optional<SheetId> sheet);
    /// Otherwise blank and repeated tiles are left out, with the rows and columns that they fill.
    void setShowsAll(bool all);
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
    void sift(const TileSheet& sheet, const MapSession& session);
    Stamp stampOf(CellRect places) const;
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
    PaletteTiles m_offered;
    /// What that was worked out from.
    std::optional<std::tuple<TileSheet, qint64, QList<NamedStamp>>> m_sifted;
    bool m_showsAll = false;
    CellSize m_places;
    QSize m_placeSize{32, 32};
    /// On top of the size that fits the width.
    double m_zoom = 1;
    bool m_isDragging = false;
    CellPos m_anchor;
    CellPos m_cursor;
    std::set<TileRef> m_chosen;
};

} // namespace tilewright
