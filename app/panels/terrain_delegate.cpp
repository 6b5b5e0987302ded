#include "app/panels/terrain_delegate.h"

#include "app/widgets/flat_parts.h"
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
constexpr int narrowestTerrainItem = 66;

/// Two cells by two. A corner terrain also reaches half a cell beyond them.
QImage paintedPatch(const Terrain& terrain, const TileAtlas& atlas) {
    Map map = Map::blank({4, 4}, atlas.tileSize());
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
    Map map = Map::blank({9, 9}, atlas.tileSize());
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
    const int room = option.widget->width() -
                     option.widget->style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    return {room / std::max(1, room / narrowestTerrainItem),
            patchSide + option.fontMetrics.height() + 10};
}

void TerrainDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    const MapSession* session = m_workspace.current();
    const Terrain* terrain = session ? session->map().tileset.terrain(terrainOf(index)) : nullptr;
    if (!terrain)
        return;
    const ThemeColors& colors = themeColors();
    const QRect box = option.rect.adjusted(1, 1, -1, -1);
    const bool chosen = session->currentTerrain() == terrain->id;
    if (chosen)
        flat::drawBox(*painter, box, mixed(colors.base, colors.accent, 0.2F), colors.accent, 6);
    else if (option.state.testFlag(QStyle::State_MouseOver))
        flat::drawBox(*painter, box, mixed(colors.base, colors.text, 0.08F), Qt::transparent, 6);

    if (flat::showsFocus(option))
        flat::drawBox(*painter, box, Qt::transparent, colors.text, 6);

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
        paintIcon(*painter, {box.right() - 17, box.y() + 1, 16, 16}, "warning", colors.warning);

    QFont font = option.font;
    font.setPointSizeF(font.pointSizeF() * 0.9);
    painter->setFont(font);
    painter->setPen(chosen ? colors.text : colors.mutedText);
    // Numbered terrains differ only at the end.
    const bool isNumbered = !terrain->name.isEmpty() && terrain->name.back().isDigit();
    const Qt::TextElideMode elision = isNumbered ? Qt::ElideMiddle : Qt::ElideRight;
    painter->drawText(box.adjusted(0, patchSide + 4, 0, 0), Qt::AlignCenter | Qt::TextSingleLine,
                      painter->fontMetrics().elidedText(terrain->name, elision, box.width() - 2));
}

void TerrainDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex&) const {
    QRect field = option.rect.adjusted(0, patchSide + 4, narrowestTerrainItem, 0);
    field.moveRight(std::min(field.right(), editor->parentWidget()->width() - 1));
    editor->setGeometry(field);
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
