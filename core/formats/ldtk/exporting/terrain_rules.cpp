#include "core/formats/ldtk/exporting/terrain_rules.h"

#include "core/edit/tileset/swatches.h"
#include "core/formats/exporting/export_names.h"
#include "core/formats/ldtk/numbering.h"
#include "core/formats/ldtk/writing/defaults.h"

namespace tilewright::ldtk {
namespace {

constexpr int outsideValue = -1;

/// Asks for a neighbour only where every mask that gives the shape agrees. Empty if none gives it.
QJsonArray patternOf(const Terrain& terrain, int shape, int joined) {
    int always = autotile::surrounded;
    int never = autotile::surrounded;
    for (int mask = 0; mask <= autotile::surrounded; ++mask) {
        if (terrain.storedShape(static_cast<autotile::Mask>(mask)) == shape) {
            always &= mask;
            never &= ~mask;
        }
    }
    if ((always & never) != 0)
        return {};
    QJsonArray pattern{0, 0, 0, 0, valueOfTerrain(terrain.id), 0, 0, 0, 0};
    for (const autotile::Neighbour& neighbour : autotile::neighbours) {
        if (((always | never) & neighbour.bit) != 0)
            pattern[4 + 3 * neighbour.dy + neighbour.dx] =
                (always & neighbour.bit) != 0 ? joined : -joined;
    }
    return pattern;
}

} // namespace

TerrainRules::TerrainRules(Project& project, const Layer& layer, const WatchedValues* watched)
    : m_map(project.map()) {
    for (const Terrain& terrain : m_map.tileset.terrains) {
        const int value = valueOfTerrain(terrain.id);
        const bool isAskedFor = watched && watched->terrains[static_cast<std::size_t>(terrain.id)];
        const bool isOnDualGrid = terrain.family == Family::Corner;
        if (value > highestValue || (isOnDualGrid && !watched) ||
            !(isAskedFor || project.job().usage(layer).holds(terrain.id)))
            continue;
        m_showsTiles |= !isSwatch(terrain);
        m_terrains.resize(std::max<std::size_t>(m_terrains.size(), value + 1));
        m_terrains[value] = {&terrain, terrain.joins.anything ? anyValue : value};
    }
    m_definition["intGridValuesGroups"] = formGroups(watched ? watched->groups : QStringList());
    QJsonArray values;
    QJsonArray ruleGroups;
    UniqueNames names;
    for (int value = 1; value < std::ssize(m_terrains); ++value) {
        const Terrain* terrain = m_terrains[value].terrain;
        if (!terrain)
            continue;
        const ExportAtlas& atlas = *project.job().tiles().atlasOf(terrain->id);
        values.append(
            QJsonObject{{"value", value},
                        {"identifier", names.take(asciiIdentifier(terrain->name, "Terrain"))},
                        {"color", isSwatch(*terrain) ? colorText(terrain->swatch.value_or(0))
                                                     : terrainColor(atlas).name()},
                        {"tile", QJsonValue()},
                        {"groupUid", m_terrains[value].group}});
        if (m_showsTiles && terrain->family != Family::Corner)
            ruleGroups.append(ruleGroup(project, value));
    }
    m_definition["intGridValues"] = values;
    m_definition["autoRuleGroups"] = ruleGroups;
}

QJsonArray TerrainRules::formGroups(const QStringList& named) {
    QList<QList<RuleTerrain*>> groups;
    QJsonArray definitions;
    const auto addGroup = [&](const QList<RuleTerrain*>& members, const QJsonValue& name) {
        groups.append(members);
        const auto uid = static_cast<int>(groups.size());
        for (RuleTerrain* member : members)
            member->group = uid;
        definitions.append(
            QJsonObject{{"uid", uid}, {"identifier", name}, {"color", QJsonValue()}});
    };
    for (const QString& name : named) {
        QList<RuleTerrain*> members;
        for (RuleTerrain& entry : m_terrains) {
            if (entry.terrain && entry.terrain->group == name)
                members.append(&entry);
        }
        addGroup(members, name);
    }
    for (RuleTerrain& entry : m_terrains) {
        if (!entry.terrain || entry.joined == anyValue || !m_showsTiles)
            continue;
        QList<RuleTerrain*> members;
        for (RuleTerrain& other : m_terrains) {
            if (other.terrain &&
                m_map.tileset.joins(*entry.terrain, Cell::ofTerrain(other.terrain->id)))
                members.append(&other);
        }
        if (members.size() > 1 &&
            std::ranges::count(members, 0, &RuleTerrain::group) == members.size())
            addGroup(members, {});
        if (groups.contains(members))
            entry.joined = patternValueOfGroup(entry.group);
    }
    return definitions;
}

QJsonObject TerrainRules::ruleGroup(Project& project, int value) {
    RuleTerrain& entry = m_terrains[value];
    const ExportAtlas& atlas = *project.job().tiles().atlasOf(entry.terrain->id);
    QJsonArray rules;
    // The first match wins, and the lone tile, which is last, is a special case of another shape.
    for (int shape = entry.terrain->shapeCount() - 1; shape >= 0; --shape) {
        const QJsonArray pattern = patternOf(*entry.terrain, shape, entry.joined);
        if (pattern.isEmpty())
            continue;
        QJsonArray variants;
        for (const int index : atlas.variants[shape])
            variants.push_back(QJsonArray{project.atlas().indexOf(atlas.firstNumber + index)});
        entry.ruleOfShape[shape] = project.takeUid();
        rules.append(withDefaults(
            "rule", {{"uid", entry.ruleOfShape[shape]},
                     {"pattern", pattern},
                     {"tileRectsIds", variants},
                     {"outOfBoundsValue", m_map.outside == Outside::Open ? 0 : value}}));
    }
    return withDefaults(
        "ruleGroup", {{"uid", project.takeUid()}, {"name", entry.terrain->name}, {"rules", rules}});
}

void TerrainRules::readValues(const CellGrid& cells, CellSize size, int y,
                              std::vector<int>& values) const {
    values.assign(size.width + 2, outsideValue);
    if (y < 0 || y >= size.height)
        return;
    std::vector<Cell> row(size.width);
    cells.readRow({0, y}, row);
    std::ranges::transform(row, values.begin() + 1, [this](Cell cell) {
        const int value = cell.isTerrain() ? valueOfTerrain(cell.terrain()) : 0;
        return value < std::ssize(m_terrains) && m_terrains[value].terrain ? value : 0;
    });
}

int TerrainRules::ruleFor(Cell cell, int x, const std::array<std::vector<int>, 3>& rows) const {
    const int own = rows[1][x + 1];
    if (own == 0 || cell.isPinned())
        return 0;
    const RuleTerrain& entry = m_terrains[own];
    const auto isJoined = [&](int value) {
        if (value == outsideValue)
            return m_map.outside != Outside::Open;
        if (entry.joined <= highestValue)
            return value == own;
        return entry.joined == anyValue ? value != 0 : m_terrains[value].group == entry.group;
    };
    autotile::Mask mask = 0;
    for (const autotile::Neighbour& neighbour : autotile::neighbours) {
        if (isJoined(rows[1 + neighbour.dy][x + 1 + neighbour.dx]))
            mask |= neighbour.bit;
    }
    return entry.terrain->storedShape(mask) == cell.shape() ? entry.ruleOfShape[cell.shape()] : 0;
}

} // namespace tilewright::ldtk
