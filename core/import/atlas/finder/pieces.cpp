#include "core/import/atlas/finder/pieces.h"

#include <algorithm>

namespace tilewright {

QRect boundsOf(const Pieces& pieces) {
    QRect bounds;
    for (const Piece& piece : pieces)
        bounds |= QRect(piece.pos.column, piece.pos.row, 1, 1);
    return bounds;
}

const Piece* pieceShowing(const Pieces& pieces, autotile::Mask mask) {
    const auto found = std::ranges::find(pieces, mask, &Piece::mask);
    return found == pieces.end() ? nullptr : &*found;
}

const Piece* pieceAt(const Pieces& pieces, TilePos pos) {
    const auto found = std::ranges::find(pieces, pos, &Piece::pos);
    return found == pieces.end() ? nullptr : &*found;
}

Pieces withoutVariants(const Pieces& pieces) {
    Pieces firsts;
    for (const Piece& piece : pieces) {
        if (!pieceShowing(firsts, piece.mask))
            firsts.push_back(piece);
    }
    return firsts;
}

autotile::Family familyOf(const Pieces& pieces) {
    const auto all = [&](auto test) { return std::ranges::all_of(pieces, test, &Piece::mask); };
    if (all(isCornerShape))
        return autotile::Family::Corner;
    const auto isSolid = [](autotile::Mask mask) { return solidMask(mask) == mask; };
    return all(isThinShape) || all(isSolid) ? autotile::Family::Edge : autotile::Family::Blob;
}

Pieces insideOut(const Pieces& pieces) {
    Pieces turned;
    for (const Piece& piece : pieces) {
        if (piece.mask != autotile::surrounded)
            turned.push_back(
                {piece.pos, blobMaskOfCorners(static_cast<autotile::Mask>(~piece.mask))});
    }
    return turned;
}

} // namespace tilewright
