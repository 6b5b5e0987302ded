#include "core/tools/paint/brush_tip.h"

#include "core/base/position_hash.h"

namespace tilewright {
namespace {

CellPos middleOf(CellSize size) {
    return {(size.width - 1) / 2, (size.height - 1) / 2};
}

} // namespace

Contact contactFor(const Ink& ink) {
    return ink.at({}, {}).isTile() ? Contact::Corners : Contact::Sides;
}

BrushTip::BrushTip(const Ink& ink, Brush brush, CellPos start, const Map& map)
    : m_ink(ink),
      m_brush(brush),
      m_contact(contactFor(ink)),
      m_bounds(map.bounds()),
      m_lattice(map.lattice()) {
    if (const CellBlock* pattern = ink.pattern())
        m_stampSize = pattern->size;
    m_origin = start - middleOf(m_stampSize);
}

CellSet BrushTip::stampCellsAt(CellPos origin) const {
    const CellBlock* pattern = m_ink.pattern(origin);
    return pattern ? m_ink.pattern()->placedAt(origin, m_lattice.shape())(pattern->filled())
                   : CellSet(origin);
}

CellPos BrushTip::stampOriginAt(CellPos pos) const {
    return pos - CellPos{floorMod(pos.x - m_origin.x, m_stampSize.width),
                         floorMod(pos.y - m_origin.y, m_stampSize.height)};
}

CellSet BrushTip::reachAt(CellPos pos) const {
    return m_scattering || !m_ink.pattern() ? cellsUnderBrush(m_lattice, m_brush, {pos})
                                            : stampCellsAt(stampOriginAt(pos));
}

std::vector<Mark> BrushTip::marksAlong(CellPos from, CellPos to) {
    std::vector<CellPos> path = cellsAlongLine(m_lattice, from, to, m_contact);
    const CellRect nearby =
        m_bounds.grown(std::max({m_brush.size, m_stampSize.width, m_stampSize.height}));
    std::erase_if(path, [nearby](CellPos pos) { return !nearby.contains(pos); });
    if (m_scattering)
        return scatteredOver(cellsUnderBrush(m_lattice, m_brush, path));
    if (!m_ink.pattern())
        return {{cellsUnderBrush(m_lattice, m_brush, path), m_origin}};

    CellSet origins;
    for (const CellPos pos : path)
        origins.add(stampOriginAt(pos));
    if (m_lattice.shape().alternates()) {
        // Each is laid from its own corner, so that all have the same shape.
        std::vector<Mark> marks;
        origins.forEach([&](CellPos origin) { marks.push_back({stampCellsAt(origin), origin}); });
        return marks;
    }
    Mark mark{{}, m_origin};
    origins.forEach([&](CellPos origin) { mark.cells.unite(stampCellsAt(origin)); });
    return {std::move(mark)};
}

bool BrushTip::hasRoomFor(const CellSet& cells) const {
    bool fits = true;
    if (const Selection& selection = m_scattering->selection)
        cells.forEach([&](CellPos cell) { fits = fits && selection->contains(cell); });
    CellSet room = cells;
    for (int step = 0; step < m_scattering->spacing; ++step)
        room = withNeighbours(room, m_lattice);
    room.forEach([&](CellPos cell) {
        fits = fits && !m_taken.contains(cell) && !m_scattering->isTaken(cell);
    });
    return fits;
}

std::vector<Mark> BrushTip::scatteredOver(const CellSet& swept) {
    const double chance = m_scattering->share / static_cast<double>(m_stampSize.area());
    const bool needsRoom = m_ink.pattern() || m_scattering->spacing > 0;
    std::vector<Mark> marks(1);
    swept.forEach([&](CellPos pos) {
        if (positionChance(m_scattering->seed, pos) >= chance)
            return;
        const CellPos origin = pos - middleOf(m_stampSize);
        if (needsRoom) {
            CellSet cells = m_taken.contains(pos) ? CellSet() : stampCellsAt(origin);
            if (cells.isEmpty() || !hasRoomFor(cells))
                return;
            m_taken.unite(cells);
            if (m_ink.pattern())
                return marks.push_back({std::move(cells), origin});
        }
        marks.front().cells.add(pos);
    });
    return marks;
}

} // namespace tilewright
