#include "core/generate/bit_plane.h"

namespace tilewright {

BitPlane::BitPlane(CellSize size)
    : m_size(size),
      m_stride((size.width + wordBits - 1) / wordBits),
      m_words(m_stride * size.height) {}

BitPlane::BitPlane(const CellSet& cells, CellRect bounds) : BitPlane(bounds.size()) {
    const CellSet local = cells.translated(-bounds.topLeft());
    for (const auto& [pos, bits] : local.chunks()) {
        const int top = pos.origin().y;
        for (int y = top; y < std::min(top + chunkSide, m_size.height); ++y)
            row(y)[pos.x] = bits[y - top];
    }
}

BitPlane::Word BitPlane::columnsOf(CellRect rect, int index) {
    const int from = std::max(rect.x - index * wordBits, 0);
    const int to = std::min(rect.right() - index * wordBits, wordBits);
    return ~Word{0} >> (wordBits - (to - from)) << from;
}

bool BitPlane::hasAll(CellRect rect) const {
    if (rect.intersected(bounds()) != rect)
        return false;
    for (int y = rect.y; y < rect.bottom(); ++y) {
        for (int index = rect.x >> 6; index * wordBits < rect.right(); ++index) {
            if ((columnsOf(rect, index) & ~row(y)[index]) != 0)
                return false;
        }
    }
    return true;
}

std::optional<CellPos> BitPlane::first() const {
    for (std::size_t index = 0; index < m_words.size(); ++index) {
        if (m_words[index] != 0)
            return CellPos{int(index % m_stride) * wordBits + std::countr_zero(m_words[index]),
                           int(index / m_stride)};
    }
    return std::nullopt;
}

CellRect BitPlane::runAt(CellPos pos) const {
    const std::span<const Word> words = row(pos.y);
    int right = pos.x;
    for (int step = 1; step > 0 && right < m_size.width; right += step)
        step = std::countr_one(words[right >> 6] >> (right & 63));
    int left = pos.x;
    for (int step = 1; step > 0 && left >= 0; left -= step)
        step = std::countl_one(words[left >> 6] << (63 - (left & 63)));
    return {left + 1, pos.y, right - left - 1, 1};
}

void BitPlane::fill(CellRect rect, bool value) {
    rect = rect.intersected(bounds());
    for (int y = rect.y; y < rect.bottom(); ++y) {
        for (int index = rect.x >> 6; index * wordBits < rect.right(); ++index) {
            Word& word = row(y)[index];
            word = value ? word | columnsOf(rect, index) : word & ~columnsOf(rect, index);
        }
    }
}

void BitPlane::intersect(const BitPlane& other) {
    for (std::size_t index = 0; index < m_words.size(); ++index)
        m_words[index] &= other.m_words[index];
}

void BitPlane::subtract(const BitPlane& other) {
    for (std::size_t index = 0; index < m_words.size(); ++index)
        m_words[index] &= ~other.m_words[index];
}

BitPlane BitPlane::shrunk() const {
    BitPlane result(m_size);
    for (int y = 1; y + 1 < m_size.height; ++y) {
        const auto column = [&](std::size_t index) {
            return index < m_stride ? row(y - 1)[index] & row(y)[index] & row(y + 1)[index] : 0;
        };
        Word before = 0;
        for (std::size_t index = 0; index < m_stride; ++index) {
            const Word own = column(index);
            result.row(y)[index] =
                own & (own << 1 | before >> 63) & (own >> 1 | column(index + 1) << 63);
            before = own;
        }
    }
    return result;
}

CellSet BitPlane::toCellSet(CellPos origin) const {
    CellSet cells;
    forEachChunkIn(bounds(), [&](ChunkPos pos) {
        CellSet::Bits bits{};
        const int top = pos.origin().y;
        for (int y = top; y < std::min(top + chunkSide, m_size.height); ++y)
            bits[y - top] = row(y)[pos.x];
        cells.add(pos, bits);
    });
    if (origin != CellPos{})
        return cells.translated(origin);
    return cells;
}

} // namespace tilewright
