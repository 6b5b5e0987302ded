#include "core/grid/shapes/cell_shift.h"

#include <QTransform>

namespace tilewright {
namespace {

template <typename Mapping>
CellSet mappedCells(const CellSet& cells, Mapping mapping) {
    std::map<ChunkPos, CellSet::Bits> chunks;
    auto last = chunks.end();
    cells.forEach([&](CellPos from) {
        const CellPos pos = mapping(from);
        if (last == chunks.end() || last->first != ChunkPos::of(pos))
            last = chunks.try_emplace(ChunkPos::of(pos)).first;
        last->second[withinChunk(pos.y)] |= std::uint64_t{1} << withinChunk(pos.x);
    });
    CellSet mapped;
    for (const auto& [pos, bits] : chunks)
        mapped.add(pos, bits);
    return mapped;
}

} // namespace

CellShift::CellShift(GridShape source, CellPos from, GridShape target, CellPos to)
    : m_axis(target.axis), m_offsets{} {
    const Lattice before({}, source);
    const Lattice after({}, target);
    for (const CellPos pos : {CellPos{0, 0}, CellPos{1, 1}})
        m_offsets[pos.x] = after.moved(to, before.stepBetween(from, pos)) - pos;
}

std::vector<CellShift::Part> CellShift::partsOf(const CellSet& cells) const {
    if (m_offsets[0] == m_offsets[1])
        return {{cells, m_offsets[0]}};
    constexpr std::uint64_t evenColumns = 0x5555555555555555;
    std::vector<Part> parts;
    for (const int parity : {0, 1}) {
        Part& part = parts.emplace_back(Part{{}, m_offsets[parity]});
        for (const auto& [pos, bits] : cells.chunks()) {
            CellSet::Bits kept{};
            for (int y = 0; y < chunkSide; ++y)
                kept[y] = m_axis == StaggerAxis::X ? bits[y] & evenColumns << parity
                          : y % 2 == parity        ? bits[y]
                                                   : 0;
            part.cells.add(pos, kept);
        }
    }
    return parts;
}

CellSet CellShift::operator()(const CellSet& cells) const {
    if (m_offsets[0] == m_offsets[1])
        return cells.translated(m_offsets[0]);
    CellSet moved;
    for (const Part& part : partsOf(cells))
        moved.unite(part.cells.translated(part.offset));
    return moved;
}

CellPos turnedStep(CellPos step, const Lattice& lattice, Turn turn) {
    if (isRotation(turn))
        return lattice.rotated(step, turn == Turn::RotateRight ? 1 : -1);
    return lattice.mirrored(step, turn == Turn::FlipHorizontally ? Qt::Horizontal : Qt::Vertical);
}

CellTurn::CellTurn(const Lattice& lattice, CellRect frame, Turn turn)
    : m_lattice(lattice), m_turn(turn) {
    const CellPos twiceMiddle =
        lattice.axialOf(frame.topLeft()) + lattice.axialOf({frame.right() - 1, frame.bottom() - 1});
    const CellPos twiceShift = twiceMiddle - turnedStep(twiceMiddle, lattice, turn);
    // Rounded towards zero, so that a second flip takes every cell back.
    m_shift = {twiceShift.x / 2, twiceShift.y / 2};
}

CellPos CellTurn::operator()(CellPos pos) const {
    return m_lattice.cellOfAxial(turnedStep(m_lattice.axialOf(pos), m_lattice, m_turn) + m_shift);
}

CellSet CellTurn::operator()(const CellSet& cells) const {
    if (isUpright(m_lattice.shape()))
        return turned(cells, {1, 1}, m_turn).translated(m_shift);
    return mappedCells(cells, *this);
}

QPointF CellTurn::operator()(QPointF pixel) const {
    const QTransform centres = QTransform::fromTranslate(0.5, 0.5) * m_lattice.axialToPixels();
    const CellPos across = turnedStep({1, 0}, m_lattice, m_turn);
    const CellPos down = turnedStep({0, 1}, m_lattice, m_turn);
    const QTransform turning(across.x, across.y, down.x, down.y, m_shift.x, m_shift.y);
    return (centres.inverted() * turning * centres).map(pixel);
}

CellSet grownBy(const CellSet& cells, const Lattice& lattice, std::span<const CellPos> steps) {
    CellSet grown = cells;
    for (const CellPos step : steps)
        grown.unite(CellShift(lattice, step)(cells));
    return grown;
}

CellSet withNeighbours(const CellSet& cells, const Lattice& lattice) {
    return lattice.shape().alternates() ? grownBy(cells, lattice, lattice.neighbours())
                                        : cells.grown();
}

CellSet axialOf(const CellSet& cells, const Lattice& lattice) {
    if (!lattice.shape().alternates())
        return cells;
    return mappedCells(cells, [&](CellPos pos) { return lattice.axialOf(pos); });
}

CellSet cellsOfAxial(const CellSet& axial, const Lattice& lattice) {
    if (!lattice.shape().alternates())
        return axial;
    return mappedCells(axial, [&](CellPos pos) { return lattice.cellOfAxial(pos); });
}

} // namespace tilewright
