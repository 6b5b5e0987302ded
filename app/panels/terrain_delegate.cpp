#include "app/panels/terrain_delegate.h"

#include "app/panels/panel_parts.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"
#include "core/art/sheet_image.h"
#include "core/base/tr.h"
#include "core/edit/cells/cell_block.h"
#include "core/edit/cells/painting.h"
#include "core/render/region_renderer.h"

#include <QAbstractItemView>
#include <QLineEdit>

namespace tilewright {
namespace {

constexpr int patchSide = 48;
constexpr int narrowestTerrainItem = 84;

/// Staggered diamonds make a patch only as an isometric map has them.
GridShape patchGridOf(const TileAtlas& atlas) {
    const GridShape grid = atlas.lattice().shape();
    return grid.kind == GridKind::Staggered ? GridShape{GridKind::Isometric} : grid;
}

/// Two cells by two. A corner terrain also reaches half a cell beyond them.
QImage paintedPatch(const Terrain& terrain, const TileAtlas& atlas) {
    Map map = Map::blank({4, 4}, atlas.tileSize(), patchGridOf(atlas));
    map.tileset.terrains = {terrain};
    const CellRect cells{1, 1, 2, 2};
    paintCells(map, map.layers.first().id, CellSet(cells), Cell::ofTerrain(terrain.id));
    const QSize reach = terrain.family == Family::Corner ? map.tileSize / 2 : QSize(0, 0);
    return renderRegion(map, atlas,
                        map.pixelRect(cells).adjusted(-reach.width(), -reach.height(),
                                                      reach.width(), reach.height()));
}

/// One cell with the border that it has on an empty layer, or else two by two of them.
QImage paintedColorPatch(TerrainId color, const Tileset& tileset, const TileAtlas& atlas) {
    Map map = Map::blank({9, 9}, atlas.tileSize(), patchGridOf(atlas));
    map.tileset = tileset;
    const LayerId layer = map.layers.first().id;
    const auto paint = [&](CellRect cells) {
        paintCells(map, layer, CellSet(cells), Cell::ofTerrain(color));
        return filledCells(*map.grid(layer), CellSet(map.bounds())).bounds();
    };
    CellRect shown = paint({4, 4, 1, 1});
    if (const TerrainPictures* swatch = atlas.terrain(color); shown.isEmpty())
        return swatch ? swatch->shapes.first().variants.first().frames.first() : blankImage({1, 1});
    if (shown.size().area() == 1)
        shown = paint({4, 4, 2, 2});
    // A wider border is mostly other colours.
    return renderRegion(map, atlas, map.pixelRect(shown.width > 4 ? CellRect{4, 4, 1, 1} : shown));
}

QPixmap scaledPatch(const QImage& patch, double pixelRatio) {
    const int side = qRound(patchSide * pixelRatio);
    const bool even = side % std::max(patch.width(), patch.height()) == 0;
    // Enlarging by a whole number first keeps pixel art sharp.
    const int factor = side / patch.width() + 1;
    const QImage enlarged = patch.scaled(patch.size() * factor);
    QPixmap pixmap = QPixmap::fromImage(enlarged.scaled(
        side, side, Qt::KeepAspectRatio, even ? Qt::FastTransformation : Qt::SmoothTransformation));
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

} // namespace

TerrainDelegate::TerrainDelegate(Workspace& workspace, QObject* parent)
    : QStyledItemDelegate(parent), m_workspace(workspace) {
    connect(&workspace, &Workspace::atlasChanged, this, [this] { m_patches.clear(); });
    connect(&workspace, &Workspace::currentChanged, this, [this] { m_patches.clear(); });
}

TerrainId TerrainDelegate::terrainOf(const QModelIndex& index) {
    return static_cast<TerrainId>(index.data(Qt::UserRole).toInt());
}

QSize TerrainDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {paletteItemWidth(*option.widget, narrowestTerrainItem),
            patchSide + 2 * option.fontMetrics.height() + 10};
}

void TerrainDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    const MapSession* session = m_workspace.current();
    const Terrain* terrain = session ? session->map().tileset.terrain(terrainOf(index)) : nullptr;
    if (!terrain)
        return;
    const QRect box = paintPaletteItem(*painter, option);
    QPixmap& patch = m_patches[terrain->id];
    if (const double ratio = painter->device()->devicePixelRatio();
        patch.isNull() || patch.devicePixelRatio() != ratio)
        patch =
            scaledPatch(terrain->isSetColor ? paintedColorPatch(terrain->id, session->map().tileset,
                                                                *session->atlas())
                                            : paintedPatch(*terrain, *session->atlas()),
                        ratio);
    const QRect above(box.x(), box.y() + 4, box.width(), patchSide);
    painter->drawPixmap(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                            patch.deviceIndependentSize().toSize(), above),
                        patch);
    if (const TerrainPictures* pictures = session->atlas()->terrain(terrain->id);
        pictures && pictures->missing)
        paintIcon(*painter, {box.right() - 17, box.y() + 1, 16, 16}, "warning",
                  themeColors().warning);

    paintPaletteName(*painter, box.adjusted(3, patchSide + 6, -3, 0), terrain->name);
    if (m_showsPlaces)
        paintPaletteBadge(*painter, box, index.row() + 1);
}

void TerrainDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex&) const {
    placeNameEditor(*editor, option.rect, patchSide + 6);
}

void TerrainDelegate::setModelData(QWidget* editor, QAbstractItemModel*,
                                   const QModelIndex& index) const {
    const QString name = static_cast<QLineEdit*>(editor)->text().trimmed();
    if (name.isEmpty() || !m_workspace.current())
        return;
    m_workspace.current()->document().edit(Tr::tr("Rename Terrain"), [&](Map& map) {
        if (Terrain* terrain = map.tileset.editTerrain(terrainOf(index)))
            terrain->name = name;
    });
}

} // namespace tilewright
