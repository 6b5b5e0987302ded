#include "app/properties/fields/variant_list.h"

#include "app/properties/fields/variant_dialog.h"
#include "app/state/tile_icons.h"
#include "app/widgets/controls.h"
#include "core/art/layout_table.h"
#include "core/art/sheet_image.h"
#include "core/base/tr.h"

namespace tilewright {

VariantList::VariantList(Shell& shell, Report report)
    : RowList(Tr::tr("Variants"), Tr::tr("Add a variant")),
      m_shell(shell),
      m_report(std::move(report)) {
    connect(addButton(), &QToolButton::clicked, this, &VariantList::add);
}

QList<VariantList::Entry> VariantList::entriesOf(const TerrainArt& art) {
    // In a layout of the user's own, a shape's only tile is its picture and no variant.
    const bool tilesAreAll = art.layout == customLayoutKey;
    QList<Entry> entries;
    for (int index = 0; index < art.variantBlocks.size(); ++index)
        entries.append({Entry::Kind::Block, index, art.variantBlocks[index].origin});
    for (int index = 0; index < art.tiles.size(); ++index) {
        const ShapeTile& tile = art.tiles[index];
        if (!tilesAreAll || std::ranges::count(art.tiles, tile.shape, &ShapeTile::shape) > 1)
            entries.append({Entry::Kind::Tile, index, tile.pos, tile.shape});
    }
    if (!tilesAreAll && !entries.isEmpty())
        entries.prepend({});
    return entries;
}

double& VariantList::weightOf(TerrainArt& art, const Entry& entry) {
    if (entry.kind == Entry::Kind::Original)
        return art.weight;
    return entry.kind == Entry::Kind::Block ? art.variantBlocks[entry.index].weight
                                            : art.tiles[entry.index].weight;
}

void VariantList::display(const MapSession& session, const Terrain& terrain) {
    const bool familyChanged = std::exchange(m_terrain, terrain).family != terrain.family;
    if (const QList<Entry> entries = entriesOf(terrain.art);
        std::exchange(m_entries, entries) != entries || familyChanged) {
        clearRows();
        m_weights.clear();
        m_pictures.clear();
        for (const Entry& entry : entries)
            addRow(entry);
    }
    for (int row = 0; row < m_entries.size(); ++row) {
        m_weights[row]->display(weightOf(m_terrain.art, m_entries[row]));
        m_pictures[row]->setPixmap(pictureIcon(pictureOf(*session.atlas(), m_entries[row]))
                                       .pixmap({24, 24}, devicePixelRatio()));
    }
}

// The atlas lists a shape's pictures as the original, its tiles, and then the blocks.
QImage VariantList::pictureOf(const TileAtlas& atlas, const Entry& entry) const {
    const TerrainPictures* pictures = atlas.terrain(m_terrain.id);
    if (!pictures)
        return {};
    const TerrainArt& art = m_terrain.art;
    const int shape = entry.kind == Entry::Kind::Tile
                          ? entry.shape
                          : autotile::shapeOf(m_terrain.family, autotile::surrounded);
    const QList<Picture> variants = pictures->shapes.value(shape).variants;
    qsizetype place = 0;
    if (entry.kind == Entry::Kind::Block)
        place = variants.size() - art.variantBlocks.size() + entry.index;
    if (entry.kind == Entry::Kind::Tile)
        place = std::ranges::count(art.tiles.first(entry.index), shape, &ShapeTile::shape) +
                (art.layout == customLayoutKey ? 0 : 1);
    return variants.value(place).frames.value(0);
}

QString VariantList::captionOf(const Entry& entry) const {
    if (entry.kind != Entry::Kind::Tile)
        return entry.kind == Entry::Kind::Block ? Tr::tr("Block") : Tr::tr("Original");
    const bool isFill = entry.shape == autotile::shapeOf(m_terrain.family, autotile::surrounded);
    return isFill ? Tr::tr("Surrounded") : Tr::tr("Shape %1").arg(entry.shape);
}

void VariantList::addRow(const Entry& entry) {
    auto* name = new QLabel(captionOf(entry));
    name->setIndent(4);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    NumberField* weight = m_weights.emplace_back(new NumberField(0, 1e9, 3));
    weight->setSingleStep(0.1);
    describe(weight, Tr::tr("Weight"), Tr::tr("How often it comes up, against the other weights"));
    weight->edited = [this, entry](double value) {
        TerrainArt art = m_terrain.art;
        weightOf(art, entry) = value;
        m_report(Tr::tr("Change %1").arg(Tr::tr("Weight")), art, EditStep::Typing);
    };
    QToolButton* removal = iconButton("remove", Tr::tr("Remove the variant"));
    removal->setEnabled(entry.kind != Entry::Kind::Original);
    connect(removal, &QToolButton::clicked, this, [this, entry] { remove(entry); });
    appendRow({{m_pictures.emplace_back(new QLabel), 0}, {name, 3}, {weight, 2}, {removal, 0}});
}

void VariantList::add() {
    const Result<QImage> sheet = loadImage(m_terrain.art.image);
    if (!sheet)
        return m_shell.showError(sheet.error());
    VariantDialog dialog(m_shell.window(), m_terrain, *sheet, *m_shell.session()->atlas());
    if (dialog.exec() == QDialog::Accepted)
        m_report(Tr::tr("Add Variant"), dialog.art(), EditStep::Own);
}

void VariantList::remove(const Entry& entry) {
    TerrainArt art = m_terrain.art;
    if (entry.kind == Entry::Kind::Block)
        art.variantBlocks.removeAt(entry.index);
    else
        art.tiles.removeAt(entry.index);
    m_report(Tr::tr("Remove Variant"), art, EditStep::Own);
}

} // namespace tilewright
