#pragma once

#include "app/fields/terrain_box.h"
#include "app/fields/tile_field.h"
#include "app/widgets/form_dialog.h"
#include "core/world/replacing.h"

#include <QLineEdit>

namespace tilewright {

/// Asks for a terrain, tile, type or value, as the current map knows them, and for its replacement.
class FindDialog : public FormDialog {
public:
    FindDialog(Shell& shell, const MapSession& session, const QString& title);

    Sought sought() const;
    /// Whether it was left with Replace All, and not with Find.
    bool replaces() const { return m_replaces; }

private:
    enum class Kind { Terrain, Tile, Type, Value };

    Kind kind() const { return Kind(m_kind->currentIndex()); }
    void showKind();

    Tileset m_tileset;
    QComboBox* m_kind;
    std::array<TerrainBox*, 2> m_terrains{};
    std::array<TileField*, 2> m_tileFields{};
    std::array<Cell, 2> m_tiles{};
    std::array<QComboBox*, 2> m_types{};
    std::array<QLineEdit*, 2> m_values{};
    QLineEdit* m_property = nullptr;
    QPushButton* m_replace;
    bool m_replaces = false;
};

} // namespace tilewright
