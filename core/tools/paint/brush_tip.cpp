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

BrushTip::BrushTip(const Ink& ink, Brush brush, CellPos start, CellRect bounds)
    : m_brush(brush), m_contact(contactFor(ink)), m_bounds(bounds) {
    if (const CellBlock* pattern = ink.pattern()) {
        m_stampSize = pattern->size;
        m_stampCells = pattern->filled();
    }
    m_origin = start - middleOf(m_stampSize);
}

void BrushTip::scatter(double share, std::uint32_t seed, std::function<bool(CellPos)> isFree) {
    m_isFree = std::move(isFree);
    m_share = share;
    m_seed = seed;
}

CellPos BrushTip::stampOriginAt(CellPos pos) const {
    return pos - CellPos{floorMod(pos.x - m_origin.x, m_stampSize.width),
                         floorMod(pos.y - m_origin.y, m_stampSize.height)};
}

CellSet BrushTip::reachAt(CellPos pos) const {
    return m_share || m_stampCells.isEmpty() ? m_brush.cellsAt(pos)
                                             : m_stampCells.translated(stampOriginAt(pos));
}

std::vector<Mark> BrushTip::marksAlong(CellPos from, CellPos to) {
    std::vector<CellPos> path = cellsAlongLine(from, to, m_contact);
    const CellRect nearby =
        m_bounds.grown(std::max({m_brush.size, m_stampSize.width, m_stampSize.height}));
    std::erase_if(path, [nearby](CellPos pos) { return !nearby.contains(pos); });
    if (m_share)
        return scatteredOver(m_brush.cellsAlong(path));
    if (m_stampCells.isEmpty())
        return {{m_brush.cellsAlong(path), m_origin}};

    CellSet origins;
    for (const CellPos pos : path)
        origins.add(stampOriginAt(pos));
    Mark mark{{}, m_origin};
    origins.forEach([&](CellPos origin) { mark.cells.unite(m_stampCells.translated(origin)); });
    return {std::move(mark)};
}

std::vector<Mark> BrushTip::scatteredOver(const CellSet& swept) {
    const double chance = *m_share / static_cast<double>(m_stampSize.area());
    std::vector<Mark> marks(1);
    swept.forEach([&](CellPos pos) {
        if (positionChance(m_seed, pos) >= chance)
            return;
        if (m_stampCells.isEmpty()) {
            marks.front().cells.add(pos);
            return;
        }
        const CellPos origin = pos - middleOf(m_stampSize);
        CellSet cells = m_stampCells.translated(origin);
        bool fits = true;
        cells.forEach(
            [&](CellPos cell) { fits = fits && !m_taken.contains(cell) && m_isFree(cell); });
        if (fits) {
            m_taken.unite(cells);
            marks.push_back({std::move(cells), origin});
        }
    });
    return marks;
}

} // namespace tilewright
