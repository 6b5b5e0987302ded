#include "app/properties/fields/variant_dialog.h"

#include "app/state/tile_icons.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"
#include "core/sheet/layout_table.h"

#include <QMouseEvent>
#include <QPainter>

namespace tilewright {

/// The sheet, fitted to the widget, with a frame around some tiles.
class VariantDialog::SheetView : public QWidget {
public:
    SheetView(QImage sheet, const SheetGrid& grid) : m_sheet(std::move(sheet)), m_grid(grid) {
        setMinimumSize(420, 300);
        describe(this, Tr::tr("Sheet"), Tr::tr("Click the variant, or its block's top left tile"));
    }

    void frame(QRect tiles) {
        m_framed = m_grid.tileRect({tiles.left(), tiles.top()}) |
                   m_grid.tileRect({tiles.right(), tiles.bottom()});
        update();
    }

    std::function<void(TilePos)> clicked;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), themeColors().canvas);
        const QRect shown = placement().mapRect(m_sheet.rect());
        paintChequer(painter, shown);
        painter.drawImage(shown, m_sheet);
        for (const QPen& pen : {QPen(themeColors().base, 4), QPen(themeColors().accent, 2)}) {
            painter.setPen(pen);
            painter.drawRect(placement().mapRect(m_framed));
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const QPointF pixel =
            placement().inverted().map(event->position()) - QPointF(m_grid.margin, m_grid.margin);
        clicked({static_cast<int>(pixel.x() / (m_grid.tileSize.width() + m_grid.spacing)),
                 static_cast<int>(pixel.y() / (m_grid.tileSize.height() + m_grid.spacing))});
    }

private:
    QTransform placement() const {
        const double fit =
            std::min((width() - 8.0) / m_sheet.width(), (height() - 8.0) / m_sheet.height());
        const double scale = fit > 1 ? std::floor(fit) : fit;
        return {scale,
                0,
                0,
                scale,
                (width() - scale * m_sheet.width()) / 2,
                (height() - scale * m_sheet.height()) / 2};
    }

    QImage m_sheet;
    SheetGrid m_grid;
    QRect m_framed;
};

VariantDialog::VariantDialog(QWidget* parent, const Terrain& terrain, const QImage& sheet,
                             const TileAtlas& atlas)
    : FormDialog(parent, Tr::tr("Add Variant"), Tr::tr("Add")),
      m_terrain(terrain),
      m_tiles(terrain.art.grid.tilesIn(sheet.size())),
      m_view(new SheetView(sheet, terrain.art.grid)),
      m_column(addRow(Tr::tr("&Column"),
                      spinBox(0, std::max(0, m_tiles.width() - 1), terrain.art.origin.column))),
      m_row(addRow(Tr::tr("&Row"),
                   spinBox(0, std::max(0, m_tiles.height() - 1), terrain.art.origin.row))),
      m_use(addRow(Tr::tr("&Variant of"), new QComboBox)) {
    body()->insertWidget(0, m_view, 1);
    m_use->setIconSize({24, 24});
    for (int shape = 0; shape < terrain.shapeCount(); ++shape)
        m_use->addItem(shapeIcon(atlas, terrain.id, shape), Tr::tr("Shape %1").arg(shape));
    const int fill = autotile::shapeOf(terrain.family, autotile::surrounded);
    m_use->setItemText(fill, Tr::tr("Surrounded"));
    if (findLayout(terrain.art.layout))
        m_use->addItem(Tr::tr("Every shape: a whole block"));
    m_use->setCurrentIndex(fill);
    m_view->clicked = [this](TilePos pos) {
        m_column->setValue(pos.column);
        m_row->setValue(pos.row);
    };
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
    m_view->frame(tiles);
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
