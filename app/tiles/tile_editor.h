#pragma once

#include "app/tiles/animation_page.h"
#include "app/tiles/collision_page.h"

#include <QDialog>
#include <QTabWidget>

namespace tilewright {

/// Edits the collision and animation of the current map's tiles, and follows the palette. It is not
/// modal, so that a change can be tried on the map, and each is a step of that map's history.
class TileEditor : public QDialog {
    Q_OBJECT

public:
    enum class Page { Collision, Animation };

    explicit TileEditor(Shell& shell);

    /// Comes to the front with the terrain or tiles of the stamp.
    void present(Page page);

private:
    void followStamp();
    /// Shows the group of the first of these, with them selected.
    void showTiles(const QList<Cell>& tiles);
    void display();
    void displayPage();
    QList<Cell> chosenTiles() const;
    void paintTile(QPainter& painter, const QRect& box, QPoint place) const;

    Shell& m_shell;
    /// One cell of each entry of `m_groups`, and one of the group on show.
    QList<Cell> m_members;
    Cell m_member;
    TileGroup m_group;
    QComboBox* m_groups = new QComboBox;
    PictureTable* m_table;
    QTabWidget* m_pages = new QTabWidget;
    CollisionPage* m_collision;
    AnimationPage* m_animation;
};

} // namespace tilewright
