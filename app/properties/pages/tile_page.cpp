#include "app/properties/pages/pages.h"
#include "core/model/typed_values.h"

#include <set>

namespace tilewright {
namespace {

class TilePage : public SubjectPage<TileData> {
public:
    explicit TilePage(Shell& shell) : SubjectPage(shell) {
        bindClass();
        bindMember(Tr::tr("Weight"), new NumberField(0, 1e9, 3), &TileData::weight,
                   Tr::tr("Its probability: how often it comes up, against the other weights"))
            ->setSingleStep(0.1);
        bindMember({}, new FlagField(Tr::tr("Solid")), &TileData::solid,
                   Tr::tr("Exports give it collision"));
        addRow(Tr::tr("Collision"), commandButton(Tr::tr("Edit Shapes…"), "tile.edit"));
        addRow(Tr::tr("Animation"), commandButton(Tr::tr("Edit Frames…"), "tile.animate"));
        addImageRows();
        rowsForAll();
        bindCustomProperties();
    }

    std::optional<QString> present(const MapSession& session) override {
        if (std::exchange(m_stamps, session.stamps()) != m_stamps) {
            m_tiles.clear();
            for (const Stamp& stamp : std::as_const(m_stamps)) {
                stamp.cells.forEachFilledCell([&](CellPos, Cell cell) {
                    if (cell.isTile())
                        m_tiles.insert(cell.tile());
                });
            }
        }
        const Tileset& tileset = session.map().tileset;
        const TileSheet* sheet = m_tiles.empty() ? nullptr : tileset.sheet(m_tiles.begin()->sheet);
        if (!sheet)
            return std::nullopt;
        QList<TileData> distinct;
        for (const TileRef tile : m_tiles) {
            const TileData* data = tileDataOf(tileset, Cell::ofTile(tile));
            if (distinct.isEmpty() || distinct.last() != (data ? *data : TileData()))
                distinct.append(data ? *data : TileData());
        }
        displayFields(distinct);
        const TilePos pos = m_tiles.begin()->pos;
        return m_tiles.size() > 1
                   ? Tr::tr("Tiles: %1").arg(m_tiles.size())
                   : sheet->name + QStringLiteral(" (%1, %2)").arg(pos.column).arg(pos.row);
    }

private:
    /// For the tiles of a collection.
    void addImageRows() {
        rowsFor([](const TileData& tile) { return !tile.image.isNull(); });
        bindParts(
            Tr::tr("Image"), new PathField(shell(), {Tr::tr("Image"), {imageFilter()}}),
            [](const TileData& tile) { return tile.image.path; },
            [](TileData& tile, const QString& path) {
                if (!path.isEmpty())
                    tile.image = {.path = path, .colorKey = tile.image.colorKey};
            });
        rowsFor([](const TileData& tile) { return !tile.imageRect.isEmpty(); });
        const auto within = [](QPointF pair, int least) {
            return QPoint(std::clamp(qRound(pair.x()), least, limits::imageSide),
                          std::clamp(qRound(pair.y()), least, limits::imageSide));
        };
        bindParts(
            Tr::tr("Position"), new PairField(Tr::tr("X"), Tr::tr("Y"), 0),
            [](const TileData& tile) { return QPointF(tile.imageRect.topLeft()); },
            [within](TileData& tile, QPointF corner) { tile.imageRect.moveTo(within(corner, 0)); });
        bindParts(
            Tr::tr("Size"), new PairField(Tr::tr("Width"), Tr::tr("Height"), 1),
            [](const TileData& tile) {
                return QPointF(tile.imageRect.width(), tile.imageRect.height());
            },
            [within](TileData& tile, QPointF size) {
                tile.imageRect.setSize({within(size, 1).x(), within(size, 1).y()});
            });
    }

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

    QList<Stamp> m_stamps;
    std::set<TileRef> m_tiles;
};

} // namespace

PropertyPage* newTilePage(Shell& shell) {
    return new TilePage(shell);
}

} // namespace tilewright
