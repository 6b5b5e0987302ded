#pragma once

#include "core/grid/cell_set.h"

#include <optional>
#include <span>
#include <vector>

namespace tilewright {

/// A dense rectangle of bits from (0, 0): what the generators work on. At most 32 MiB.
class BitPlane {
public:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    explicit BitPlane(CellSize size);
    /// `bounds` must hold all of `cells`; its top left becomes (0, 0).
    BitPlane(const CellSet& cells, CellRect bounds);

    CellSize size() const { return m_size; }
    CellRect bounds() const { return CellRect::at({}, m_size); }
    /// Lowest bit leftmost. Bits beyond the width stay clear.
    std::span<Word> row(int y) { return {&m_words[y * m_stride], m_stride}; }
    std::span<const Word> row(int y) const { return {&m_words[y * m_stride], m_stride}; }

    /// False outside the plane.
    bool has(CellPos pos) const {
        return bounds().contains(pos) && (row(pos.y)[pos.x >> 6] >> (pos.x & 63) & 1) != 0;
    }
    bool hasAll(CellRect rect) const;
    /// The first set bit in reading order.
    std::optional<CellPos> first() const;
    /// The unbroken stretch of set bits in the row of `pos`, which must be set.
    CellRect runAt(CellPos pos) const;

    /// `pos` must lie inside the plane.
    void set(CellPos pos, bool value = true) {
        Word& word = row(pos.y)[pos.x >> 6];
        word = (word & ~(Word{1} << (pos.x & 63))) | Word{value} << (pos.x & 63);
    }
    /// Ignores what lies outside the plane.
    void fill(CellRect rect, bool value = true);
    /// Sets each bit of a row to `isSet(x)`.
    template <typename IsSet>
    void assignRow(int y, IsSet isSet) {
        for (int start = 0; start < m_size.width; start += wordBits) {
            Word word = 0;
            for (int bit = 0; bit < std::min(wordBits, m_size.width - start); ++bit)
                word |= Word{isSet(start + bit)} << bit;
            row(y)[start >> 6] = word;
        }
    }
    void intersect(const BitPlane& other);
    void subtract(const BitPlane& other);

    /// The bits whose eight neighbours are all set.
    BitPlane shrunk() const;
    CellSet toCellSet(CellPos origin) const;

    /// The bits of the word at `index` that lie in the columns of `rect`.
    static Word columnsOf(CellRect rect, int index);

private:
    CellSize m_size;
    std::size_t m_stride;
    std::vector<Word> m_words;
};

} // namespace tilewright
