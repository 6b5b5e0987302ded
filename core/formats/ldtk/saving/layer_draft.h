#pragma once

#include "core/formats/ldtk/saving/known_names.h"
#include "core/formats/ldtk/writing/entities.h"

namespace tilewright::ldtk {

/// One of LDtk's layers, and the layers of a map that make it.
struct LayerParts {
    /// The lowest, which gives the name.
    const Layer* first = nullptr;
    const Layer* values = nullptr;
    const Layer* rules = nullptr;
    /// Bottom first.
    QList<const Layer*> tiles{};
    const Layer* entities = nullptr;
    int uid = 0;
    QString identifier{};
};

/// Writes the layers of a map as those of a level in an existing project, all but their auto tiles.
class LayerDrafter {
public:
    /// Each fails for what LDtk cannot hold, saying why.
    [[nodiscard]] static Result<LayerDrafter> of(KnownNames& names);
    /// Adds "layers" to the one and "layerInstances" to the other.
    [[nodiscard]] Result<void> draft(const Entities& entities, QJsonObject& definitions,
                                     QJsonObject& level) const;

    Entities::Grids entityGrids() const;

private:
    struct Draft {
        QJsonObject definition{};
        QJsonObject instance{};
    };
    /// What the terrains and their groups are in one IntGrid layer.
    struct IntGrid {
        QMap<TerrainId, int> values;
        QMap<QString, int> groups;
    };

    explicit LayerDrafter(KnownNames& names) : m_names(&names) {}

    const Map& map() const { return m_names->map(); }
    QJsonValue storedDefinition(const LayerParts& parts) const;
    QJsonValue storedInstance(const LayerParts& parts) const;
    int gridSizeOf(const LayerParts& parts) const;
    /// Those whose lowest layer this is, or null.
    const LayerParts* partsWith(LayerId id) const;

    [[nodiscard]] Result<void> findSpareTerrains();
    IntGrid intGridOf(const LayerParts& parts) const;
    Draft headOf(const LayerParts& parts) const;
    [[nodiscard]] Result<void> addValues(Draft& draft, const LayerParts& parts) const;
    [[nodiscard]] Result<void> addRules(Draft& draft, const LayerParts& parts) const;
    [[nodiscard]] Result<void> addTiles(Draft& draft, const LayerParts& parts) const;
    [[nodiscard]] Result<TileNumbering> addTileset(Draft& draft, const LayerParts& parts,
                                                   std::optional<SheetId> sheet) const;
    void addEntities(Draft& draft, const LayerParts& parts, const Entities& entities) const;

    KnownNames* m_names;
    /// Top first.
    QList<LayerParts> m_layers;
    /// New ones that no layer holds yet. They become values of the topmost IntGrid layer.
    QList<TerrainId> m_spareTerrains;
};

/// An empty instance of a layer, with all that follows from its definition.
QJsonObject blankInstanceOf(const QJsonValue& definition, const QJsonValue& level,
                            QPoint offset = {});

} // namespace tilewright::ldtk
