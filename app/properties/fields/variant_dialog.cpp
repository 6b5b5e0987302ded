#include "app/properties/fields/variant_dialog.h"

#include "app/state/tile_icons.h"
#include "app/widgets/controls.h"
#include "core/art/layout_table.h"
#include "core/base/tr.h"

namespace tilewright {

VariantDialog::VariantDialog(QWidget* parent, const Terrain& terrain, const QImage& sheet,
                             const TileAtlas& atlas)
    : FormDialog(parent, Tr::tr("Add Variant"), Tr::tr("Add")),
      m_terrain(terrain),
      m_tiles(terrain.art.grid.tilesIn(sheet.size())),
      m_view(new SheetView),
      m_column(addRow(Tr::tr("&Column"),
                      spinBox(0, std::max(0, m_tiles.width() - 1), terrain.art.origin.column))),
      m_row(addRow(Tr::tr("&Row"),
                   spinBox(0, std::max(0, m_tiles.height() - 1), terrain.art.origin.row))),
      m_use(addRow(Tr::tr("&Variant of"), new QComboBox)) {
    m_view->setSheet(sheet, terrain.art.grid);
    m_view->setMinimumSize(420, 300);
    describe(m_view, Tr::tr("Sheet"), Tr::tr("Click the variant, or its block's top left tile"));
    body()->insertWidget(0, m_view, 1);
    m_use->setIconSize({24, 24});
    for (int shape = 0; shape < terrain.shapeCount(); ++shape)
        m_use->addItem(shapeIcon(atlas, terrain.id, shape), Tr::tr("Shape %1").arg(shape));
    const int fill = autotile::shapeOf(terrain.family, autotile::surrounded);
    m_use->setItemText(fill, Tr::tr("Surrounded"));
    if (findLayout(terrain.art.layout))
        m_use->addItem(Tr::tr("Every shape: a whole block"));
    m_use->setCurrentIndex(fill);
    connect(m_view, &SheetView::tileClicked, this, [this](TilePos pos) {
        m_column->setValue(pos.column);
        m_row->setValue(pos.row);
    });
    connect(m_column, &QSpinBox::valueChanged, this, &VariantDialog::showChoice);
    connect(m_row, &QSpinBox::valueChanged, this, &VariantDialog::showChoice);
    connect(m_use, &QComboBox::currentIndexChanged, this, &VariantDialog::showChoice);
    showChoice();
}

void VariantDialog::showChoice() {
    const TerrainArt& art = m_terrain.art;
    const SheetLayout* known = findLayout(art.layout);
    const QRect tiles({m_column->value(), m_row->value()}, isBlock() ? known->size : QSize(1, 1));
    const TilePos step = art.frameStep == TilePos{} && known ? known->frameStep() : art.frameStep;
    const QRect lastFrame = tiles.translated(QPoint(step.column, step.row) * (art.frames - 1));
    m_view->setHighlight(tiles);
    setProblem(QRect({}, m_tiles).contains(tiles | lastFrame)
                   ? QString()
                   : Tr::tr("The variant, with all its frames, must lie inside the sheet."));
}

TerrainArt VariantDialog::art() const {
    TerrainArt art = m_terrain.art;
    const TilePos pos{m_column->value(), m_row->value()};
    if (isBlock())
        art.variantBlocks.append({pos});
    else
        art.tiles.append({m_use->currentIndex(), pos});
    return art;
}

} // namespace tilewright
