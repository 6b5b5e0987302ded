#include "core/art/shape_recipe.h"

#include <bit>

namespace tilewright {
namespace {

using autotile::Mask;

// Flipping these bits of a quarter's index gives the quarter beside, below or opposite it.
constexpr int besideQuarter = 1;
constexpr int belowQuarter = 2;
constexpr int oppositeQuarter = 3;

int differingBits(Mask a, Mask b, Mask among) {
    return std::popcount(static_cast<unsigned>((a ^ b) & among));
}

Mask cornerBit(int quarter) {
    return autotile::quarters[quarter].diagonal;
}

/// The part of a neighbourhood that a family's pictures show.
Mask shownPart(Family family, Mask mask) {
    switch (family) {
    case Family::Blob:
        return autotile::blobMask(mask);
    case Family::Corner:
        return mask & ~autotile::allSides;
    case Family::Waterfall:
        return mask & (autotile::east | autotile::west);
    default:
        return mask & autotile::allSides;
    }
}

/// The first shape tile with the least cost.
template <typename Cost>
const LayoutSlot* cheapestSlot(const SheetLayout& layout, Cost cost) {
    const LayoutSlot* cheapest = nullptr;
    for (const LayoutSlot& slot : layout.tiles) {
        if (slot.role == SlotRole::Shape && (!cheapest || cost(slot.mask) < cost(cheapest->mask)))
            cheapest = &slot;
    }
    return cheapest;
}

/// The quarter's own three neighbours count most, then the sides across the tile.
QuarterRecipe cellQuarter(const SheetLayout& layout, Mask mask, int index) {
    const autotile::Quarter& quarter = autotile::quarters[index];
    const Mask wanted = shownPart(layout.family, mask);
    const LayoutSlot* slot = cheapestSlot(layout, [&](Mask shown) {
        return 64 * differingBits(shown, wanted, quarter.vertical | quarter.horizontal) +
               16 * differingBits(shown, wanted, quarter.diagonal) +
               4 * differingBits(shown, wanted, autotile::allSides) +
               differingBits(shown, wanted, autotile::surrounded);
    });
    return slot ? QuarterRecipe{QuarterSource{slot->pos, index}, {}} : QuarterRecipe{};
}

/// A quarter meets its neighbours on the tile's top or bottom and on its left or right. When no
/// tile suits both, each gets a triangle.
QuarterRecipe cornerQuarter(const SheetLayout& layout, Mask mask, int index) {
    const auto suiting = [&](int first, int second) {
        return cheapestSlot(layout, [&](Mask shown) {
            return 16 * differingBits(shown, mask, cornerBit(index)) +
                   8 * differingBits(shown, mask, cornerBit(index ^ first)) +
                   2 * differingBits(shown, mask, cornerBit(index ^ second)) +
                   differingBits(shown, mask, cornerBit(index ^ oppositeQuarter));
        });
    };
    const LayoutSlot* forTop = suiting(besideQuarter, belowQuarter);
    const LayoutSlot* forSide = suiting(belowQuarter, besideQuarter);
    if (!forTop)
        return {};
    QuarterRecipe recipe{QuarterSource{forTop->pos, index}, {}};
    if (forSide != forTop)
        recipe.mitre = {forSide->pos, index};
    return recipe;
}

/// A cell's quarter is the opposite quarter of the dual-grid tile on that corner.
QuarterRecipe cellQuarterFromCorners(const SheetLayout& layout, Mask mask, int index) {
    const autotile::Quarter& quarter = autotile::quarters[index];
    const Mask joined = autotile::blobMask(mask);
    const int own = index ^ oppositeQuarter;
    const int corners = cornerBit(own) |
                        ((joined & quarter.horizontal) != 0 ? cornerBit(own ^ besideQuarter) : 0) |
                        ((joined & quarter.vertical) != 0 ? cornerBit(own ^ belowQuarter) : 0) |
                        (joined & quarter.diagonal);
    return cornerQuarter(layout, static_cast<Mask>(corners), own);
}

QuarterRecipe cornerQuarterFromCells(const SheetLayout& layout, Mask corners, int index) {
    if ((corners & cornerBit(index)) == 0)
        return {};
    const autotile::Quarter& quarter = autotile::quarters[index ^ oppositeQuarter];
    const int open = ((corners & cornerBit(index ^ besideQuarter)) == 0 ? quarter.horizontal : 0) |
                     ((corners & cornerBit(index ^ belowQuarter)) == 0 ? quarter.vertical : 0) |
                     (~corners & quarter.diagonal);
    return cellQuarter(layout, static_cast<Mask>(~open), index ^ oppositeQuarter);
}

std::optional<ShapeRecipe> wholeTileRecipe(const SheetLayout& layout, Mask mask) {
    const Mask wanted = shownPart(layout.family, mask);
    const LayoutSlot* nearest = nullptr;
    const auto distance = [&](const LayoutSlot& slot) {
        return differingBits(slot.mask, wanted, autotile::surrounded);
    };
    for (const LayoutSlot& slot : layout.tiles) {
        if (slot.role != SlotRole::Shape)
            continue;
        if (layout.assembly == Assembly::SameTile || shownPart(layout.family, slot.mask) == wanted)
            return ShapeRecipe::wholeTile(slot.pos);
        if (layout.assembly == Assembly::NearestTile &&
            differingBits(slot.mask, wanted, autotile::allSides) == 0 &&
            (!nearest || distance(slot) <= distance(*nearest)))
            nearest = &slot;
    }
    return nearest ? std::optional(ShapeRecipe::wholeTile(nearest->pos, true)) : std::nullopt;
}

} // namespace

ShapeRecipe ShapeRecipe::wholeTile(TilePos tile, bool standIn) {
    ShapeRecipe recipe{{}, standIn};
    for (int index = 0; index < 4; ++index)
        recipe.quarters[index].source = {tile, index};
    return recipe;
}

Mask pictureMask(Family family, int shape) {
    const Mask mask = autotile::maskOf(family, shape);
    if (family == Family::Waterfall)
        return mask | static_cast<Mask>(~(autotile::east | autotile::west));
    return family == Family::Wall ? mask | static_cast<Mask>(~autotile::allSides) : mask;
}

ShapeRecipe recipeFor(const SheetLayout& layout, Family family, int shape) {
    if (family == Family::Blob && shape == autotile::loneTileShape) {
        if (const auto icon = layout.find(SlotRole::Icon))
            return ShapeRecipe::wholeTile(*icon);
    }
    const Mask mask = pictureMask(family, shape);
    const bool wantsCorners = family == Family::Corner;
    const bool hasCorners = layout.family == Family::Corner;
    if (wantsCorners == hasCorners) {
        if (const auto whole = wholeTileRecipe(layout, mask))
            return *whole;
    }
    if (wantsCorners && mask == 0)
        return {};
    const auto quarterOf = wantsCorners ? (hasCorners ? cornerQuarter : cornerQuarterFromCells)
                                        : (hasCorners ? cellQuarterFromCorners : cellQuarter);
    ShapeRecipe recipe{{}, layout.assembly != Assembly::Quarters};
    for (int index = 0; index < 4; ++index)
        recipe.quarters[index] = quarterOf(layout, mask, index);
    return recipe;
}

} // namespace tilewright
