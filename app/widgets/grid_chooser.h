#pragma once

#include "core/grid/lattice.h"

#include <QWidget>

class QButtonGroup;

namespace tilewright {

/// A row of small pictures of the grids, of which one is chosen.
class GridChooser : public QWidget {
    Q_OBJECT

public:
    explicit GridChooser(QWidget* parent = nullptr);

    /// The usual grid of the chosen kind for tiles of this size.
    GridShape shape(QSize tileSize = {}) const;
    void choose(const GridShape& shape);
    void leaveOut(GridKind kind);

    static QString nameOf(const GridShape& shape);

signals:
    void changed();

private:
    QButtonGroup* m_buttons;
};

} // namespace tilewright
