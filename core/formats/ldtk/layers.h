#pragma once

#include "core/formats/exporting/text_output.h"
#include "core/formats/ldtk/entities.h"
#include "core/formats/ldtk/terrain_rules.h"

namespace tilewright::ldtk {

/// A map's layers as LDtk's. The cells of a layer with terrains become an IntGrid layer with rules
/// and, above it, a Tiles layer that holds plain tiles and overrides the rules where they would
/// give another shape, as for pins.
class Layers {
public:
    Layers(Project& project, const Entities& entities);

    QJsonArray definitions() const;
    [[nodiscard]] Result<void> writeInstances(TextOutput& out) const;

private:
    enum class Type { IntGrid, Tiles, Entities };

    struct Entry {
        Type type = Type::Tiles;
        int uid = 0;
        QString identifier;
        const Layer* layer = nullptr;
        const Plane* plane = nullptr;
        /// Shared by an IntGrid layer and the Tiles layer that comes directly before it.
        std::shared_ptr<const TerrainRules> rules;
    };

    QJsonObject instanceHead(const Entry& entry) const;
    CellSize cellCountOf(const Entry& entry) const;
    void writeEntities(TextOutput& out, const Entry& entry) const;
    [[nodiscard]] Result<void> writeValues(TextOutput& out, const Entry& entry) const;
    [[nodiscard]] Result<void> writeTiles(TextOutput& out, const Entry& entry) const;
    void writeTile(TextOutput& out, CellPos pos, TileNumber number) const;

    const Project& m_project;
    const Entities& m_entities;
    /// Top first.
    QList<Entry> m_entries;
};

} // namespace tilewright::ldtk
