#pragma once

#include "core/formats/exporting/export_atlas.h"
#include "core/look/shown_tile.h"

#include <map>

namespace tilewright {

/// The tiles that a map shows and no terrain's or sheet's atlas has: parts of terrains, and copies
/// of floors without their collision. Only those in use are made.
class DerivedTiles {
public:
    /// A tile and its variant.
    using Key = std::pair<ShownTile, int>;

    DerivedTiles() = default;
    /// These are laid out in the order given, so that more can follow in a later export.
    explicit DerivedTiles(const QList<Key>& keys);

    void add(ShownTile tile, int variant) { m_indices.try_emplace({tile, variant}); }
    bool isEmpty() const { return m_indices.empty(); }
    QList<Key> keys() const;

    /// After the last `add`. The atlas passes for that of a sheet, which this object owns.
    ExportAtlas layOut(const Tileset& tileset, const TileAtlas& pictures);
    int indexOf(ShownTile tile, int variant) const { return m_indices.at({tile, variant}); }

private:
    std::map<Key, int> m_indices;
    QList<Key> m_order;
    std::shared_ptr<TileSheet> m_sheet;
};

} // namespace tilewright
