#pragma once

#include "core/art/sheet_layout.h"

namespace tilewright {

/// `TerrainArt::layout` when its `tiles` alone give the pictures.
inline constexpr QLatin1String customLayoutKey("custom");
/// Asks an import for plain tiles and no terrain.
inline constexpr QLatin1String plainLayoutKey("plain");

/// One tile as the picture of every shape, as in RPG Maker XP's one-tile-high strips.
inline constexpr QLatin1String singleLayoutKey("single");

/// One terrain's place in a sheet.
struct SheetBlock {
    SheetLayout layout;
    TilePos origin;
    int frames = 1;

    /// In tiles, frames included.
    QRect extent() const {
        return {QPoint(origin.column, origin.row), layout.sizeWithFrames(frames)};
    }
    bool operator==(const SheetBlock&) const = default;
};

/// A sheet that packs several blocks in a fixed way, such as RPG Maker's A1.
struct SheetContainer {
    QString key;
    QString name;
    /// The usual size in tiles.
    QSize size;
    /// When valid, the blocks repeat at this distance for as far as the sheet goes.
    QSize repeat;
    QList<SheetBlock> blocks;
    /// Blocks that the sheet holds besides its terrains proper, such as a chipset's water.
    QList<SheetBlock> extraBlocks;

    /// The blocks that lie wholly within a sheet of so many tiles, in the order of import.
    QList<SheetBlock> blocksWithin(QSize tiles) const;
};

/// The rows of `resources/layouts/layouts.json`. Any thread may call these.
const QList<SheetLayout>& sheetLayouts();
const QList<SheetContainer>& sheetContainers();

/// Null when there is none with this key.
const SheetLayout* findLayout(const QString& key);
const SheetContainer* findContainer(const QString& key);
[[nodiscard]] tl::unexpected<Error> unknownLayout(const QString& key, const QString& file = {});

} // namespace tilewright
