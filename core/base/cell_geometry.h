#pragma once

#include <algorithm>

namespace tilewright {

/// A place on the map, in cells. Pixels are `QPoint` and `QPointF`.
struct CellPos {
    int x = 0;
    int y = 0;

    constexpr CellPos operator+(CellPos other) const { return {x + other.x, y + other.y}; }
    constexpr CellPos operator-(CellPos other) const { return {x - other.x, y - other.y}; }
    constexpr CellPos operator-() const { return {-x, -y}; }
    constexpr bool operator==(const CellPos&) const = default;
};

struct CellSize {
    int width = 0;
    int height = 0;

    constexpr long long area() const { return static_cast<long long>(width) * height; }
    constexpr bool operator==(const CellSize&) const = default;
};

/// Half-open: `right()` and `bottom()` are the first column and row outside it.
struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr CellRect at(CellPos pos, CellSize size = {1, 1}) {
        return {pos.x, pos.y, size.width, size.height};
    }
    static constexpr CellRect fromEdges(int left, int top, int right, int bottom) {
        return right > left && bottom > top ? CellRect{left, top, right - left, bottom - top}
                                            : CellRect{};
    }
    /// The smallest rectangle that holds both cells.
    static constexpr CellRect spanning(CellPos a, CellPos b) { return at(a).united(at(b)); }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr CellPos topLeft() const { return {x, y}; }
    constexpr CellSize size() const { return {width, height}; }
    constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(CellPos pos) const {
        return pos.x >= x && pos.y >= y && pos.x < right() && pos.y < bottom();
    }
    constexpr CellRect intersected(CellRect other) const {
        return fromEdges(std::max(x, other.x), std::max(y, other.y),
                         std::min(right(), other.right()), std::min(bottom(), other.bottom()));
    }
    constexpr CellRect united(CellRect other) const {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return fromEdges(std::min(x, other.x), std::min(y, other.y),
                         std::max(right(), other.right()), std::max(bottom(), other.bottom()));
    }
    constexpr CellRect grown(int cells) const {
        return fromEdges(x - cells, y - cells, right() + cells, bottom() + cells);
    }
    constexpr CellRect translated(CellPos by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr bool operator==(const CellRect&) const = default;
};

/// The remainder in 0..divisor-1, for negative values too.
constexpr int floorMod(int value, int divisor) {
    return ((value % divisor) + divisor) % divisor;
}

constexpr int floorDiv(int value, int divisor) {
    return (value - floorMod(value, divisor)) / divisor;
}

} // namespace tilewright
