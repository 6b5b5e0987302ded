#pragma once

#include <bitset>
#include <initializer_list>

namespace tilewright {

/// What a map may have and a format may lack. `losses.cpp` names each, and `surveyOf` finds it.
enum class Feature {
    /// Any grid but the square one. A format that lacks a map's grid refuses the map.
    OtherGrids,
    ObliqueGrids,
    SeveralLayers,
    PlainTiles,
    Terrains,
    Pins,
    Joins,
    /// Lower terrains running on beneath higher ones.
    Meeting,
    /// Any rule for the outside but an open one.
    Outside,
    Wrapping,
    Animation,
    TileAnimation,
    Variants,
    VariantWeights,
    DualGridPainting,
    TransitionSets,
    /// Those with more than one colour and its ground.
    ManyColorSets,
    /// Labels of tiles' centres, and of flipped copies of tiles.
    SetCenters,
    /// Rule layers as rules, and not only as the tiles that they give.
    Rules,
    Collision,
    /// Anything but a whole tile or cell.
    CollisionShapes,
    OneWayCollision,
    PhysicsLayers,
    OddTiles,
    FlippedOddTiles,
    /// Any but right and down, where there are odd tiles.
    DrawingOrder,
    Objects,
    ObjectAnimation,
    ObjectOpacity,
    Capsules,
    Texts,
    TextStyles,
    ImageLayers,
    RepeatingImages,
    ArtBeyondEdge,
    Groups,
    HiddenLayers,
    LayerStyles,
    Tints,
    Parallax,
    BlendModes,
    /// Any but adding and multiplying.
    RareBlendModes,
    /// Of a layer of cells, among the objects above it.
    SortingByY,
    Background,
    Classes,
    Properties,
    MapProperties,
    LayerProperties,
    ObjectProperties,
    TerrainProperties,
    SheetProperties,
    TileProperties,
    /// The values that classes give: through their definitions, or written out on each owner.
    Defaults,
    /// The names of users' classes and enumerations.
    TypeNames,
    /// The types of a class's members, where plain JSON would not tell them.
    MemberTypes,
    /// Classes, and lists of lists or of different kinds.
    NestedValues,
    PointValues,
    TileValues,
    NullValues,
    /// References to objects of other maps. `writeMap` empties them for a format that lacks this.
    Links,
    /// One that is not zero.
    Origin,
    /// The part of `ForeignData` that the other editor would show in a picture.
    ForeignLooks,
    /// What other editors' files held, as `Foreign` carries it.
    ForeignData,

    // Only a format that is opened again can miss the rest.

    Stamps,
    /// That terrains have no art. Elsewhere they are tiles of one colour.
    Swatches,
    /// The definitions of enumerations and classes.
    Types,
    /// Ranges, required fields, and what a reference may name.
    FieldLimits,
    /// The picture, size and pivot that a class is placed with.
    ObjectTypes,
    /// How many of a type a map may have.
    ObjectLimits,
    ObjectLayerColors,
    Count
};

class Features {
public:
    Features(std::initializer_list<Feature> features = {}) {
        for (const Feature feature : features)
            m_bits.set(static_cast<std::size_t>(feature));
    }
    static Features allBut(Features lacking) {
        lacking.m_bits.flip();
        return lacking;
    }

    bool contains(Feature feature) const { return m_bits[static_cast<std::size_t>(feature)]; }
    Features operator|(Features other) const {
        other.m_bits |= m_bits;
        return other;
    }

private:
    std::bitset<static_cast<std::size_t>(Feature::Count)> m_bits;
};

} // namespace tilewright
