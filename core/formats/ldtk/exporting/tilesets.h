#pragma once

#include "core/formats/ldtk/exporting/auto_layers.h"
#include "core/formats/ldtk/exporting/project.h"
#include "core/formats/ldtk/numbering.h"

namespace tilewright::ldtk {

/// An export's tilesets: one of all the map's tiles, and one for each sheet of its auto layers.
class Tilesets {
public:
    /// Adds the images of the latter to the export.
    [[nodiscard]] static Result<Tilesets> addTo(Project& project, const RulePlan& plan);

    QJsonArray definitions() const;
    QJsonValue definitionFor(const AutoLayer& layer) const {
        return m_ofSheets[layer.atlas.sheet->id];
    }

private:
    QJsonObject m_joined;
    QMap<SheetId, QJsonObject> m_ofSheets;
};

/// The enum that tags solid tiles.
QJsonObject collisionEnum();

} // namespace tilewright::ldtk
