#pragma once

#include "core/formats/ldtk/reading/sheet_reader.h"

namespace tilewright::ldtk {

/// What the values of one IntGrid layer are in a map.
struct IntGridTerrains {
    QMap<int, TerrainId> terrains;
    QMap<int, QString> groups;
};

/// The rules of a layer's definition, drawing with the tiles of `tilesetUid`. The set has no id.
[[nodiscard]] Result<RuleSet> readRuleSet(const QJsonValue& layer, const IntGridTerrains& watched,
                                          const QJsonValue& tilesetUid, SheetReader& sheets,
                                          const QVersionNumber& version, const QString& file);

/// The groups that a level's choice of optional groups, or its biome, has otherwise than the set.
QList<RuleGroupId> switchedGroups(const RuleSet& set, const QJsonValue& layer,
                                  const QJsonValue& instance, const QJsonValue& level);

} // namespace tilewright::ldtk
