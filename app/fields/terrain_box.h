#pragma once

#include "app/state/map_session.h"

#include <QComboBox>

namespace tilewright {

/// Chooses one of a map's terrains, shown with their pictures, or one of the extra entries.
class TerrainBox : public QComboBox {
public:
    /// An entry above the terrains. An unset cell means no choice, an empty one erasing.
    struct Extra {
        QString text;
        std::optional<Cell> cell;
    };

    explicit TerrainBox(const MapSession& session, const QList<Extra>& extras = {});

    std::optional<Cell> cell() const { return m_cells.value(currentIndex()); }
    /// Takes the first entry if there is none for this cell.
    void setCell(std::optional<Cell> cell);

private:
    QList<std::optional<Cell>> m_cells;
};

} // namespace tilewright
