#pragma once

#include "app/widgets/form_dialog.h"
#include "app/widgets/sheet_view.h"
#include "core/art/tile_atlas.h"

#include <QComboBox>
#include <QSpinBox>

namespace tilewright {

/// Picks a tile of a terrain's sheet as one more picture of a shape, or a whole block for them all.
class VariantDialog : public FormDialog {
public:
    VariantDialog(QWidget* parent, const Terrain& terrain, const QImage& sheet,
                  const TileAtlas& atlas);

    /// The terrain's art with the variant added.
    TerrainArt art() const;

private:
    bool isBlock() const { return m_use->currentIndex() == m_terrain.shapeCount(); }
    void showChoice();

    Terrain m_terrain;
    QSize m_tiles;
    SheetView* m_view;
    QSpinBox* m_column;
    QSpinBox* m_row;
    QComboBox* m_use;
};

} // namespace tilewright
