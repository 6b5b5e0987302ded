#include "app/properties/pages/pages.h"

#include <set>

namespace tilewright {
namespace {

class TilePage : public SubjectPage<TileData> {
public:
    explicit TilePage(Shell& shell) : SubjectPage(shell) {
        bindMember(Tr::tr("Class"), new TextField, &TileData::className);
        bindMember(Tr::tr("Weight"), new NumberField(0, 1e9, 3), &TileData::weight,
                   Tr::tr("How often it comes up, against the other weights"))
            ->setSingleStep(0.1);
        bindMember({}, new FlagField(Tr::tr("Solid")), &TileData::solid,
                   Tr::tr("Exports give it collision"));
        bindCustomProperties();
    }

    std::optional<QString> present(const MapSession& session) override {
        if (std::exchange(m_stamp, session.stamp()) != m_stamp) {
            m_tiles.clear();
            m_stamp.cells.forEachFilledCell([&](CellPos, Cell cell) {
                if (cell.isTile())
                    m_tiles.insert(cell.tile());
            });
        }
        const TileSheet* sheet =
            m_tiles.empty() ? nullptr : session.map().tileset.sheet(m_tiles.begin()->sheet);
        if (!sheet)
            return std::nullopt;
        const TilePos pos = m_tiles.begin()->pos;
        displayFields(sheet->tiles.value(pos));
        return m_tiles.size() > 1
                   ? Tr::tr("Tiles: %1").arg(m_tiles.size())
                   : sheet->name + QStringLiteral(" (%1, %2)").arg(pos.column).arg(pos.row);
    }

private:
    void apply(const QString& label, const Change& change, EditStep step) override {
        const auto changeEach = [&](Map& map) {
            for (const TileRef tile : m_tiles) {
                TileSheet* sheet = map.tileset.editSheet(tile.sheet);
                if (!sheet)
                    continue;
                change(sheet->tiles[tile.pos]);
                if (sheet->tiles.value(tile.pos) == TileData())
                    sheet->tiles.remove(tile.pos);
            }
        };
        editMap(label, changeEach, step);
    }

    Stamp m_stamp;
    std::set<TileRef> m_tiles;
};

} // namespace

PropertyPage* newTilePage(Shell& shell) {
    return new TilePage(shell);
}

} // namespace tilewright
