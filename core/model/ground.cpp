#include "core/model/ground.h"

namespace tilewright {

QTransform groundToPixels(const Lattice& lattice) {
    if (lattice.isSquare() || lattice.shape().alternates())
        return {};
    const QSize tile = lattice.tileSize();
    const int width = lattice.shape().kind == GridKind::Isometric ? tile.height() : tile.width();
    const QTransform cells = lattice.axialToPixels();
    return {cells.m11() / width,         cells.m12() / width, cells.m21() / tile.height(),
            cells.m22() / tile.height(), cells.dx(),          cells.dy()};
}

void layOnGround(MapObject& object, const Lattice& lattice) {
    using enum ObjectShape;
    if (object.shape != Rectangle && object.shape != Ellipse && object.shape != Capsule)
        return;
    const QTransform ground = groundToPixels(lattice);
    object.across = {ground.m11(), ground.m12()};
    object.down = {ground.m21(), ground.m22()};
}

} // namespace tilewright
