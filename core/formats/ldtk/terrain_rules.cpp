#include "core/formats/ldtk/terrain_rules.h"

#include "core/formats/exporting/export_names.h"

namespace tilewright::ldtk {
namespace {

constexpr int highestValue = 999;
constexpr int anyValue = 1000001;
constexpr int outsideValue = -1;

int valueOf(TerrainId id) {
    return static_cast<int>(id) + 1;
}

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
    QJsonArray pattern{0, 0, 0, 0, valueOf(terrain.id), 0, 0, 0, 0};
    for (const autotile::Neighbour& neighbour : autotile::neighbours) {
        if (((always | never) & neighbour.bit) != 0)
            pattern[4 + 3 * neighbour.dy + neighbour.dx] =
                (always & neighbour.bit) != 0 ? joined : -joined;
    }
    return pattern;
}

} // namespace

TerrainRules::TerrainRules(Project& project, const Layer& layer)
    : m_map(project.map()), m_cells(layer.as<GridLayer>()->cells) {
    for (const Terrain& terrain : m_map.tileset.terrains) {
        const int value = valueOf(terrain.id);
        if (value > highestValue || terrain.family == Family::Corner ||
            !project.job().usage(layer).holds(terrain.id))
            continue;
        m_terrains.resize(std::max<std::size_t>(m_terrains.size(), value + 1));
        m_terrains[value] = {&terrain, terrain.joins.anything ? anyValue : value};
    }
    m_definition["intGridValuesGroups"] = formGroups();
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
                        {"color", terrainColor(atlas).name()},
                        {"tile", QJsonValue()},
                        {"groupUid", m_terrains[value].group}});
        ruleGroups.append(ruleGroup(project, value));
    }
    m_definition["intGridValues"] = values;
    m_definition["autoRuleGroups"] = ruleGroups;
}

QJsonArray TerrainRules::formGroups() {
    QList<QList<RuleTerrain*>> groups;
    QJsonArray definitions;
    for (RuleTerrain& entry : m_terrains) {
        if (!entry.terrain || entry.joined == anyValue)
            continue;
        QList<RuleTerrain*> members;
        for (RuleTerrain& other : m_terrains) {
            if (other.terrain &&
                m_map.tileset.joins(*entry.terrain, Cell::ofTerrain(other.terrain->id)))
                members.append(&other);
        }
        if (members.size() > 1 &&
            std::ranges::count(members, 0, &RuleTerrain::group) == members.size()) {
            groups.append(members);
            const auto uid = static_cast<int>(groups.size());
            for (RuleTerrain* member : members)
                member->group = uid;
            definitions.append(
                QJsonObject{{"uid", uid}, {"identifier", QJsonValue()}, {"color", QJsonValue()}});
        }
        // This is how a pattern names a group.
        if (groups.contains(members))
            entry.joined = (entry.group + 1) * (highestValue + 1);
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

void TerrainRules::readValues(int y, std::vector<int>& values) const {
    values.assign(m_map.size.width + 2, outsideValue);
    if (y < 0 || y >= m_map.size.height)
        return;
    std::vector<Cell> row(m_map.size.width);
    m_cells.readRow({0, y}, row);
    std::ranges::transform(row, values.begin() + 1, [this](Cell cell) {
        const int value = cell.isTerrain() ? valueOf(cell.terrain()) : 0;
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
