#pragma once

#include "core/grid/cell_set.h"
#include "core/model/layer.h"
#include "core/model/terrain.h"

namespace tilewright {

struct Map;

/// One gesture of a user who leaves the choice of layers to the conventions.
struct Placing {
    /// As it was when the gesture began, so that passing a cell twice does no more than once.
    const Map& before;
    CellPos start;
    /// It fills what is seen at `start`, and leaves what stands on that.
    bool floods = false;
};

/// Something that another editor keeps for each terrain or tile.
struct TileSetting {
    /// Flags with the same label share a row.
    QString label;
    /// A flag's own text.
    QString text{};
    /// Empty for a flag, whose value is 0 or 1.
    QStringList choices{};
    int value = 0;
};

/// How a character gets through a cell.
struct Passage {
    /// Of `autotile::north` and the other sides.
    autotile::Mask blocked = 0;
    /// Above 0 where something is drawn in front of characters.
    int priority = 0;

    bool operator==(const Passage&) const = default;
};

/// Where a resize or a shift takes the cells of a map.
struct CellMove {
    CellPos offset;
    /// The width and height at which they wrap round, or 0.
    CellSize wrap;

    bool operator==(const CellMove&) const = default;
};

/// How maps behave where the editor that they come from has ways of its own. That editor's format
/// overrides these, so nothing else needs to know of it. They keep no state.
class Conventions {
public:
    using CellSource = std::function<Cell(CellPos)>;

    static const Conventions* usual();
    virtual ~Conventions() = default;

    /// The editor that made the map, with its version, or nothing.
    virtual QString editorName(const Map& /*map*/) const { return {}; }
    /// Whether art that is absent is usual, and so a reason for a warning and never for a refusal.
    virtual bool expectsMissingArt() const { return false; }
    /// Whether its files have a place for what lies beneath borders.
    virtual bool letsTerrainsMeet() const { return true; }
    virtual bool flipsTiles() const { return true; }
    /// Whether a terrain only keeps its number, and is not worth showing.
    virtual bool isVacant(const Terrain& /*terrain*/) const { return false; }
    /// A palette cuts a wider sheet into strips of so many columns, and shows each below the last.
    /// 0 shows every sheet whole.
    virtual int paletteColumns() const { return 0; }
    /// The layers as the command line numbers them.
    virtual QList<Layer> numberedLayers(const Map& map) const;
    /// Paints `kind` where that editor would put it, which may be on other layers. False, with
    /// nothing done, when it would simply go on `layer`.
    virtual bool paint(Map& /*map*/, LayerId /*layer*/, const CellSet& /*cells*/,
                       Cell /*kind*/) const {
        return false;
    }

    /// The layer that `kind` belongs on, and for an empty cell the ground's. `noLayer` in a map
    /// where that is always the user's choice.
    virtual LayerId layerFor(const Map& /*map*/, Cell /*kind*/) const { return noLayer; }
    /// Puts each value on the layer that it belongs on. An empty one erases what is topmost.
    virtual void place(Map& /*map*/, const CellSet& /*cells*/, const CellSource& /*valueAt*/,
                       const Placing& /*placing*/) const {}

    /// For a layer of `GridRole::Shadows`. The bits 1, 2, 4 and 8 are the quarters, row by row.
    virtual int shadedQuarters(Cell /*shadow*/) const { return 0; }
    virtual Cell shadowOver(int /*quarters*/) const { return {}; }

    /// The same rows for every terrain and tile of a map, or none for one that has no settings.
    virtual QList<TileSetting> settingsOf(const Map& /*map*/, Cell /*kind*/) const { return {}; }
    virtual void changeSetting(Map& /*map*/, const QList<Cell>& /*kinds*/, int /*index*/,
                               int /*value*/) const {}
    /// Row by row. Empty where the conventions know nothing of it.
    virtual QList<Passage> passagesIn(const Map& /*map*/, CellRect /*area*/) const { return {}; }

    /// For an object that is one of that editor's events, and so takes up one cell: what it does.
    virtual std::optional<QString> eventContents(const MapObject& /*object*/) const {
        return std::nullopt;
    }
    /// Tells of a move of all the map's contents, for what points at its cells from elsewhere.
    virtual void noteMove(Map& /*map*/, CellMove /*move*/) const {}
};

} // namespace tilewright
