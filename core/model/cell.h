#pragma once

#include <compare>
#include <cstdint>

namespace tilewright {

/// A terrain's number: from 0 in order of import, and kept when the palette is reordered.
enum class TerrainId : std::uint16_t {};
enum class SheetId : std::uint8_t {};

/// A tile's place in its sheet.
struct TilePos {
    int column = 0;
    int row = 0;

    constexpr TilePos operator+(TilePos other) const {
        return {column + other.column, row + other.row};
    }
    constexpr bool operator==(const TilePos&) const = default;
    constexpr std::strong_ordering operator<=>(const TilePos& other) const {
        return row != other.row ? row <=> other.row : column <=> other.column;
    }
};

/// Names a plain tile by place, not by number, so that its sheet can grow.
struct TileRef {
    SheetId sheet{};
    TilePos pos;

    constexpr auto operator<=>(const TileRef&) const = default;
};

/// As in Tiled: x and y are swapped first, then the tile is mirrored. On a hexagonal map it is
/// mirrored first and then turned clockwise: 60 degrees for `diagonal`, and 120 for `thirdTurn`.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool diagonal = false;
    bool thirdTurn = false;

    constexpr bool any() const { return horizontal || vertical || diagonal || thirdTurn; }
    constexpr bool operator==(const Flips&) const = default;
};

/// Nothing, a plain tile with flips, or a terrain with its shape and pin, in 32 bits.
class Cell {
public:
    constexpr Cell() = default;

    /// The id must be below `limits::terrains`, and the shape below 256.
    static constexpr Cell ofTerrain(TerrainId id, int shape = 0, bool pinned = false) {
        return Cell(terrainFlag | static_cast<std::uint32_t>(id) << 16 | (pinned ? pinFlag : 0) |
                    static_cast<std::uint32_t>(shape));
    }

    /// The tile must lie within `limits::sheets`, `sheetColumns` and `sheetRows`.
    static constexpr Cell ofTile(TileRef tile, Flips flips = {}) {
        const std::uint32_t sheet = static_cast<std::uint32_t>(tile.sheet) + 1;
        const bool isTurned = flips.thirdTurn && tile.pos.row < turnableRows;
        return Cell((isTurned ? kindBits | sheet << 22 : sheet << 23) |
                    static_cast<std::uint32_t>(tile.pos.row << 12 | tile.pos.column << 3) |
                    bitsOf(flips));
    }

    /// In a rule layer: the rules' result is rubbed out here. It is no tile and no terrain.
    static constexpr Cell erased() { return Cell(1U << 22); }

    /// For code that works on rows of cells at once. The bits are no file format.
    static constexpr Cell fromBits(std::uint32_t bits) { return Cell(bits); }
    constexpr std::uint32_t bits() const { return m_bits; }
    static constexpr std::uint32_t terrainFlag = 1U << 31;
    /// Of these a terrain has only `terrainFlag`. A tile with `Flips::thirdTurn` has both, and
    /// one bit less for its row: only those in the first `turnableRows` of a sheet can have it.
    static constexpr std::uint32_t kindBits = 3U << 30;
    static constexpr int turnableRows = 1024;
    static constexpr std::uint32_t pinFlag = 1U << 8;
    static constexpr std::uint32_t shapeBits = 0xff;
    static constexpr std::uint32_t variantBits = 0xfe00;
    static constexpr int chosenVariants = 127;

    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr bool isTerrain() const { return (m_bits & kindBits) == terrainFlag; }
    constexpr bool isTile() const { return !isTerrain() && m_bits >> 23 != 0; }
    constexpr bool isErased() const { return *this == erased(); }
    constexpr bool isPinned() const { return isTerrain() && (m_bits & pinFlag) != 0; }
    constexpr bool holds(TerrainId id) const { return isTerrain() && terrain() == id; }

    constexpr TerrainId terrain() const { return static_cast<TerrainId>(m_bits >> 16 & 0x7fff); }
    constexpr int shape() const { return static_cast<int>(m_bits & shapeBits); }
    constexpr Cell withShape(int shape) const {
        return Cell((m_bits & ~shapeBits) | static_cast<std::uint32_t>(shape));
    }
    constexpr Cell withPin(bool pinned) const {
        return isTerrain() ? Cell((m_bits & ~pinFlag) | (pinned ? pinFlag : 0)) : *this;
    }
    /// Which of its shape's pictures a terrain cell shows, where a person chose one in another
    /// editor. Otherwise -1, and its position picks. It must be below `chosenVariants`.
    constexpr int variant() const { return static_cast<int>((m_bits & variantBits) >> 9) - 1; }
    constexpr Cell withVariant(int variant) const {
        return Cell((m_bits & ~variantBits) | static_cast<std::uint32_t>(variant + 1) << 9);
    }

    constexpr TileRef tile() const {
        const std::uint32_t row = m_bits >> 12 & (hasThirdTurn() ? 0x3ff : 0x7ff);
        return {static_cast<SheetId>((hasThirdTurn() ? m_bits >> 22 & 0xff : m_bits >> 23) - 1),
                {static_cast<int>(m_bits >> 3 & 0x1ff), static_cast<int>(row)}};
    }
    constexpr Flips flips() const {
        return {(m_bits & 1) != 0, (m_bits & 2) != 0, (m_bits & 4) != 0, hasThirdTurn()};
    }
    constexpr Cell withFlips(Flips flips) const {
        return flips.thirdTurn != hasThirdTurn() && isTile() ? ofTile(tile(), flips)
                                                             : Cell((m_bits & ~7U) | bitsOf(flips));
    }

    /// What was painted: a terrain without its shape and pin, or the cell as it is.
    constexpr Cell kind() const { return isTerrain() ? ofTerrain(terrain()) : *this; }

    constexpr bool operator==(const Cell&) const = default;

private:
    constexpr explicit Cell(std::uint32_t bits) : m_bits(bits) {}
    static constexpr std::uint32_t bitsOf(Flips flips) {
        return (flips.horizontal ? 1U : 0U) | (flips.vertical ? 2U : 0U) |
               (flips.diagonal ? 4U : 0U);
    }
    constexpr bool hasThirdTurn() const { return m_bits >= kindBits; }

    std::uint32_t m_bits = 0;
};

} // namespace tilewright
