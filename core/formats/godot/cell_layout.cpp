#include "core/formats/godot/cell_layout.h"

namespace tilewright::godot {
namespace {

/// From one cell to the next in a row, and from row to row.
QSize spacingOf(const Lattice& lattice) {
    const QSize pitch = lattice.pitch();
    return lattice.shape().axis == StaggerAxis::Y ? QSize(2 * pitch.width(), pitch.height())
                                                  : QSize(pitch.width(), 2 * pitch.height());
}

CellLayout layoutInGodot3(const Lattice& lattice) {
    const GridShape& shape = lattice.shape();
    const QSize tile = lattice.tileSize();
    CellLayout layout{{{"cell_size", vector(shape.alternates() ? spacingOf(lattice) : tile)}},
                      lattice.originOf({})};
    // Godot draws a tile from the top left of the box around its cell's two axes.
    if (shape.kind == GridKind::Isometric) {
        layout.settings.emplace_back("mode", "1");
        layout.position.rx() += tile.width() / 2.0;
    } else if (shape.kind == GridKind::Oblique) {
        layout.settings.emplace_back("mode", "2");
        layout.settings.append(
            {"cell_custom_transform",
             call("Transform2D", {1.0 * tile.width(), 1.0 * shape.skew.y(), 1.0 * shape.skew.x(),
                                  1.0 * tile.height(), 0, 0})});
        layout.position -= QPoint(std::min(0, shape.skew.x()), std::min(0, shape.skew.y()));
    } else if (shape.alternates()) {
        // It always shifts the odd ones: 0 and 1 on, 3 and 4 back.
        const int halfOffset =
            (shape.axis == StaggerAxis::X ? 1 : 0) + (shape.index == StaggerIndex::Even ? 3 : 0);
        layout.settings.append({"cell_half_offset", QByteArray::number(halfOffset)});
    }
    return layout;
}

CellLayout layoutInGodot4(const Lattice& lattice) {
    enum Shape { Diamond = 1, HalfOffsetSquare = 2, Hexagon = 3 };
    enum Layout { Stacked = 0, StackedOffset = 1, DiamondDown = 5 };
    const GridShape& shape = lattice.shape();
    const bool byRows = shape.axis == StaggerAxis::Y;
    CellLayout layout;
    const auto set = [&](const char* key, int value) {
        layout.settings.append({key, QByteArray::number(value)});
    };
    QSize size = lattice.tileSize();
    QPointF firstShift;
    if (shape.kind == GridKind::Isometric) {
        set("tile_shape", Diamond);
        set("tile_layout", DiamondDown);
    } else if (shape.alternates()) {
        size = spacingOf(lattice);
        // Its hexagons lie three quarters of their size apart. Where no whole size gives our
        // spacing, its bricks do, which have the same six neighbours.
        int& along = byRows ? size.rheight() : size.rwidth();
        const Shape own = !shape.isHexagonal() ? Diamond
                          : along % 3 == 0     ? Hexagon
                                               : HalfOffsetSquare;
        along = own == Diamond ? 2 * along : own == Hexagon ? along / 3 * 4 : along;
        set("tile_shape", own);
        set("tile_layout", shape.index == StaggerIndex::Odd ? Stacked : StackedOffset);
        set("tile_offset_axis", byRows ? 0 : 1);
        if (shape.index == StaggerIndex::Even)
            firstShift = byRows ? QPoint(size.width() / 2, 0) : QPoint(0, size.height() / 2);
    }
    layout.settings.append({"tile_size", vector(size, "Vector2i")});
    // It centres a tile on its cell.
    layout.position = QRectF(lattice.originOf({}), lattice.tileSize()).center() -
                      QRectF(firstShift, size).center();
    return layout;
}

} // namespace

CellLayout CellLayout::of(const Lattice& lattice, int version) {
    return version == 3 ? layoutInGodot3(lattice) : layoutInGodot4(lattice);
}

} // namespace tilewright::godot
