#pragma once

#include "core/model/fields/map_fields.h"
#include "core/model/fields/object_fields.h"
#include "core/model/fields/rule_fields.h"
#include "core/model/fields/tileset_fields.h"
#include "core/model/fields/type_fields.h"

// The one description of each struct's fields, for files and whatever else reaches them by name.
// A file leaves out a member that has its default value, so those defaults are part of the format.

namespace tilewright {

template <typename T>
concept HasFields = requires { sizeof(Fields<T>); };

template <typename T>
concept NamedEnum = !enumNames<T>.empty();

template <typename T>
concept Numeric =
    (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || (std::is_enum_v<T> && !NamedEnum<T>);

// Points, sizes and rectangles are lists of numbers, in the order that their constructors take.
inline std::array<int, 2> partsOf(TilePos pos) {
    return {pos.column, pos.row};
}
inline Labels partsOf(const Labels& labels) {
    return labels;
}
inline std::array<int, 2> partsOf(CellPos pos) {
    return {pos.x, pos.y};
}
inline std::array<int, 2> partsOf(CellSize size) {
    return {size.width, size.height};
}
inline std::array<int, 4> partsOf(CellRect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}
inline std::array<int, 2> partsOf(QPoint point) {
    return {point.x(), point.y()};
}
inline std::array<int, 2> partsOf(QSize size) {
    return {size.width(), size.height()};
}
inline std::array<int, 4> partsOf(QRect rect) {
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}
inline std::array<double, 2> partsOf(QPointF point) {
    return {point.x(), point.y()};
}
inline std::array<double, 2> partsOf(QSizeF size) {
    return {size.width(), size.height()};
}

template <typename T>
concept HasParts = requires(T value) { partsOf(value); };

} // namespace tilewright
