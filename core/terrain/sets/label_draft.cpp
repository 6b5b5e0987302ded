#include "core/terrain/sets/label_draft.h"

#include "core/base/parallel.h"
#include "core/terrain/resolver.h"

namespace tilewright {
namespace {

/// The labels that a cell's neighbours have on its rim. `patternAt` may give nothing.
template <typename PatternAt>
Pattern patternFromNeighbours(const Map& map, CellPos pos, PatternAt patternAt) {
    Pattern pattern{};
    forEachCellAround(map, pos, [&](int toward, CellPos other) {
        if (const std::optional<Pattern> theirs = patternAt(other)) {
            forEachSharedPlace(toward, [&](int own, int place) {
                if (pattern[own] == 0)
                    pattern[own] = (*theirs)[place];
            });
        }
    });
    return pattern;
}

} // namespace

LabelDraft::LabelDraft(const Map& map, CellGrid& grid, const LabelTable& table,
                       const SetStroke& stroke, NeedsBorder needsBorder)
    : m_map(map),
      m_grid(grid),
      m_before(grid),
      m_table(table),
      m_stroke(stroke),
      m_needsBorder(std::move(needsBorder)) {
    CellSet rim = reachOf(map, stroke.cells);
    if (stroke.color == 0) {
        rim.subtract(stroke.cells);
    } else if (stroke.replaced == 0) {
        CellSet around = rim;
        around.subtract(stroke.cells);
        if (table.joinsCells(stroke.color) && map.outside != Outside::Joined) {
            CellSet edge(map.bounds());
            edge.subtract(CellSet(map.bounds().grown(-1)));
            around.unite(edge);
        }
        CellSet inside = stroke.cells;
        inside.subtract(reachOf(map, around));
        // Without a whole tile the inside has to be searched too, as long as that is quick.
        if (table.find(table.wholePattern(stroke.color)) || inside.count() > chunkArea) {
            fillInside(inside);
            rim.subtract(inside);
        }
    }
    rim.forEach([this](CellPos pos) { relabel(pos); });
}

void LabelDraft::fillInside(const CellSet& inside) {
    const Pattern whole = m_table.wholePattern(m_stroke.color);
    const LabelTable::Combination* tiles = nearestTo(whole, true);
    if (!tiles)
        return;
    struct Job {
        ChunkPos pos;
        const CellSet::Bits* bits;
        CellGrid::Cells* cells;
    };
    std::vector<Job> jobs;
    for (const auto& [pos, bits] : inside.chunks()) {
        const CellGrid::Chunk* chunk = m_before.chunk(pos);
        const bool isPlain = CellSet::isFull(bits) && (!chunk || chunk->uniform);
        if (isPlain && m_table.patternOf(m_before.at(pos.origin())) == whole)
            continue;
        if (isPlain && tiles->tiles.size() == 1)
            m_grid.fillChunk(pos, tiles->tiles.front());
        else
            jobs.push_back({pos, &bits, &m_grid.editChunk(pos)});
    }
    forEachInParallel(std::span(jobs), 8, [&](const Job& job) {
        Cell last;
        bool lastFits = false;
        CellSet::forEach(job.pos, *job.bits, [&](CellPos pos) {
            Cell& cell = (*job.cells)[CellGrid::indexOf(pos)];
            if (std::exchange(last, cell) != cell)
                lastFits = m_table.patternOf(cell) == whole;
            if (!lastFits)
                cell = tiles->tileAt(m_map.seed, m_map.inWorld(pos));
        });
    });
    for (const Job& job : jobs)
        m_grid.compactChunk(job.pos);
}

void LabelDraft::relabel(CellPos pos) {
    const PlaceMask places = strokePlaces(pos);
    const std::optional<Pattern> had = m_table.patternOf(m_before.at(pos));
    const bool isPainted = m_stroke.cells.contains(pos);
    if ((places == 0 && !isPainted) || (!had && m_stroke.color == 0))
        return;
    Pattern pattern = had ? *had : patternFromNeighbours(m_map, pos, [this](CellPos other) {
        return m_table.patternOf(m_before.at(other));
    });
    for (const int place : m_table.places()) {
        if (hasBit(places, place) && (m_stroke.color != 0 || needsBorder(pattern[place])))
            pattern[place] = m_stroke.color;
    }
    if (!had && !isPainted && !needsBorder(m_stroke.color)) {
        // Art with only some of its borders shows those, and holes in the ground stay.
        const auto isBare = [&](int place) { return pattern[place] == 0; };
        if (!std::ranges::any_of(m_table.places(), isBare) || !m_table.find(pattern))
            return;
    }
    setPattern(pos, pattern);
}

bool LabelDraft::isJoinedTo(std::optional<CellPos> pos) const {
    if (!pos)
        return m_map.outside == Outside::Joined;
    if (m_stroke.cells.contains(*pos))
        return true;
    const std::optional<Pattern> pattern = m_table.patternOf(m_before.at(*pos));
    return pattern && m_table.shows(*pattern, m_stroke.color);
}

PlaceMask LabelDraft::placesClaimedBy(CellPos pos) const {
    if (!m_stroke.cells.contains(pos))
        return 0;
    PlaceMask places = 0;
    if (m_stroke.replaced != 0) {
        const Pattern pattern = m_table.patternOf(m_before.at(pos)).value_or(Pattern{});
        for (const int place : m_table.places())
            places |= pattern[place] == m_stroke.replaced ? 1U << place : 0;
        return places;
    }
    const PlaceMask possible = m_table.placesOf(m_stroke.color);
    if (!m_table.joinsCells(m_stroke.color) || m_stroke.color == 0)
        return possible;
    PlaceMask joined = 0;
    for (int toward = 0; toward < 8; ++toward)
        joined |= isJoinedTo(cellBeside(m_map, pos, placeSteps[toward])) ? 1U << toward : 0;
    for (int place = 0; place < 8; ++place) {
        const bool hasSides = hasBit(joined, (place + 1) % 8) && hasBit(joined, (place + 7) % 8);
        places |= hasBit(joined, place) && (place % 2 == 0 || hasSides) ? 1U << place : 0;
    }
    places = (places | 1U << centerPlace) & possible;
    // With nothing to join and no centre to colour, a cell can show the colour only on its rim.
    return places == 0 ? possible : places;
}

PlaceMask LabelDraft::strokePlaces(CellPos pos) const {
    PlaceMask places = placesClaimedBy(pos);
    if (places == m_table.placeMask())
        return places;
    forEachCellAround(m_map, pos, [&](int toward, CellPos other) {
        const PlaceMask theirs = placesClaimedBy(other);
        forEachSharedPlace(
            toward, [&](int own, int place) { places |= hasBit(theirs, place) ? 1U << own : 0; });
    });
    return places;
}

bool LabelDraft::mustShowColor(CellPos pos) const {
    return m_stroke.color != 0 && m_stroke.cells.contains(pos);
}

bool LabelDraft::isBlank(CellPos pos) const {
    return !m_table.patternOf(m_grid.at(pos)) && !(m_unmatched.contains(pos) && mustShowColor(pos));
}

Pattern LabelDraft::patternAt(CellPos pos) const {
    const auto ownPattern = [this](CellPos at) {
        const auto waiting = m_unmatched.find(at);
        return waiting != m_unmatched.end() ? waiting->second : m_table.patternOf(m_grid.at(at));
    };
    const std::optional<Pattern> own = ownPattern(pos);
    return own ? *own : patternFromNeighbours(m_map, pos, ownPattern);
}

void LabelDraft::setPattern(CellPos pos, const Pattern& pattern) {
    const Cell before = m_before.at(pos);
    if (m_table.patternOf(before) == pattern &&
        (!mustShowColor(pos) || m_table.shows(pattern, m_stroke.color))) {
        m_grid.set(pos, before);
    } else if (const LabelTable::Combination* tiles = m_table.find(pattern)) {
        m_grid.set(pos, tiles->tileAt(m_map.seed, m_map.inWorld(pos)));
    } else if (pattern == Pattern{} && !mustShowColor(pos)) {
        setBlank(pos);
    } else {
        m_unmatched[pos] = pattern;
        return;
    }
    m_unmatched.erase(pos);
}

void LabelDraft::setBlank(CellPos pos) {
    const Cell before = m_before.at(pos);
    m_grid.set(pos, m_table.patternOf(before) ? Cell() : before);
    m_unmatched.erase(pos);
}

int LabelDraft::mismatch(const Pattern& one, const Pattern& other) const {
    int sum = 0;
    for (const int place : m_table.places()) {
        if (one[place] != other[place])
            sum += place == centerPlace ? 20 : place % 2 == 0 ? 3 : 1;
    }
    return sum;
}

const LabelTable::Combination* LabelDraft::nearestTo(const Pattern& wanted,
                                                     bool mustShowColor) const {
    if (const LabelTable::Combination* exact = m_table.find(wanted))
        return exact;
    // A painted cell takes other colours only where its own has no tile without them.
    constexpr int foreign = 1000;
    const LabelTable::Combination* best = nullptr;
    int least = mustShowColor ? std::numeric_limits<int>::max() : foreign;
    for (const LabelTable::Combination& combination : m_table.combinations()) {
        const Pattern& pattern = combination.pattern;
        const bool isForeign = std::ranges::any_of(pattern, [&](Label label) {
            return label != 0 && std::ranges::find(wanted, label) == wanted.end();
        });
        const int distance = mismatch(pattern, wanted) + (isForeign ? foreign : 0);
        if (distance < least && (!mustShowColor || m_table.shows(pattern, m_stroke.color))) {
            least = distance;
            best = &combination;
        }
    }
    return best;
}

void LabelDraft::settleForNearest() {
    std::map<std::pair<Pattern, bool>, const LabelTable::Combination*> nearest;
    for (const auto& [pos, wanted] : std::exchange(m_unmatched, {})) {
        const bool isPainted = mustShowColor(pos);
        const auto [entry, isNew] = nearest.try_emplace({wanted, isPainted});
        if (isNew)
            entry->second = nearestTo(wanted, isPainted);
        const std::optional<Pattern> had = m_table.patternOf(m_before.at(pos));
        const LabelTable::Combination* tiles = entry->second;
        const bool mayStay = !isPainted || (had && m_table.shows(*had, m_stroke.color));
        // A blank cell is filled only if it would be mostly coloured, such as an inner corner.
        const int staying = had ? mismatch(*had, wanted)
                            : (9 - std::ranges::count(wanted, 0)) * 2 > std::ssize(m_table.places())
                                ? std::numeric_limits<int>::max()
                                : 0;
        const bool stays = !tiles || (mayStay && staying <= mismatch(tiles->pattern, wanted));
        m_grid.set(pos, stays ? m_before.at(pos) : tiles->tileAt(m_map.seed, m_map.inWorld(pos)));
    }
}

} // namespace tilewright
