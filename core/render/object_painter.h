#pragma once

#include "core/look/tile_art.h"
#include "core/model/object_index.h"
#include "core/render/animation_clock.h"

class QPainter;

namespace tilewright {

/// Draws the objects that a game shows: tiles and texts. For one thread; what it is given must
/// outlive it. All measures are in the pixels of an object's layer.
class ObjectPainter {
public:
    ObjectPainter(const Tileset& tileset, const TileAtlas& atlas);
    Q_DISABLE_COPY_MOVE(ObjectPainter)
    ~ObjectPainter() = default;

    static bool draws(const MapObject& object);
    /// Holds all that is drawn of it.
    QRectF extentOf(const MapObject& object);
    /// Those that show in `exposed`, in the order of drawing.
    std::vector<const MapObject*> objectsIn(const Layer& layer, const QRectF& exposed);
    /// Leaves the painter as it was.
    void paint(QPainter& painter, const MapObject& object, QRgb tint, AnimationClock& clock);

private:
    /// Tinted and premultiplied, but not yet mirrored.
    const TileArt& preparedArt(Cell tile, QRgb tint);
    QRectF targetOf(const MapObject& object, QSize picture) const;
    void paintTile(QPainter& painter, const MapObject& object, QRgb tint, AnimationClock& clock);

    const Tileset& m_tileset;
    const TileAtlas& m_atlas;
    ObjectIndex m_index;
    std::map<std::pair<std::uint32_t, QRgb>, TileArt> m_art;
};

} // namespace tilewright
