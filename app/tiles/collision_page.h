#pragma once

#include "app/tiles/shape_canvas.h"
#include "app/tiles/shape_form.h"
#include "app/tiles/tile_group.h"

#include <QButtonGroup>
#include <QListWidget>

namespace tilewright {

/// Edits the collision of the current tile, and traces, pastes or clears that of all chosen ones.
class CollisionPage : public QWidget {
public:
    explicit CollisionPage(Shell& shell);

    /// `chosen` gives the tiles that are selected, which may be very many.
    void display(const TileGroup& group, Cell tile, std::function<QList<Cell>()> chosen);

private:
    QLayout* newToolRow();
    QLayout* newTraceRow();
    QLayout* newDetails();
    void displayChoice();
    void displayTool();
    void trace(const QList<Cell>& tiles);
    void paste();
    void commit(const QString& label, const QList<Cell>& tiles,
                const std::function<Collision(Cell)>& collisionOf);

    Shell& m_shell;
    TileGroup m_group;
    Cell m_tile;
    std::function<QList<Cell>()> m_chosen;
    ShapeCanvas* m_canvas = new ShapeCanvas;
    QButtonGroup* m_tools = new QButtonGroup(this);
    QLabel* m_hint = hintLabel();
    QComboBox* m_method = new QComboBox;
    QSpinBox* m_inset;
    QPushButton* m_traceAll;
    QToolButton* m_paste;
    QToolButton* m_remove;
    QListWidget* m_list = new QListWidget;
    ShapeForm* m_form;
    Collision m_copied;
    QSize m_copiedSize;
};

} // namespace tilewright
