#include "core/formats/ldtk/exporting/level_output.h"

#include "core/formats/exporting/exported_json.h"
#include "core/formats/ldtk/exporting/layers.h"
#include "core/formats/ldtk/writing/defaults.h"
#include "core/formats/ldtk/writing/neighbours.h"

namespace tilewright::ldtk {
namespace {

QString levelColor(const Map& map) {
    return colorText(map.background.value_or(0x696a79));
}

QJsonObject projectHead(const Project& project, const Map& first) {
    const int grid = project.gridSize();
    return withDefaults("project", {{"iid", project.iid("project")},
                                    {"dummyWorldIid", project.worldIid({})},
                                    {"nextUid", project.nextUid()},
                                    {"defaultGridSize", grid},
                                    {"defaultEntityWidth", grid},
                                    {"defaultEntityHeight", grid},
                                    {"defaultLevelWidth", first.pixelSize().width()},
                                    {"defaultLevelHeight", first.pixelSize().height()},
                                    {"defaultLevelBgColor", levelColor(first)}});
}

class LevelOutput {
public:
    LevelOutput(Project& project, const Entities& entities, const Layers& layers,
                const QList<Level>& levels)
        : m_project(project), m_entities(entities), m_layers(layers), m_levels(levels) {
        UniqueNames names;
        for (const Level& level : levels) {
            if (!m_worlds.contains(level.world))
                m_worlds.append(level.world);
            m_entries.append({.name = names.take(identifierOf(level.name, "Level")),
                              .iid = project.iidIn(level, "level"),
                              .world = static_cast<int>(m_worlds.indexOf(level.world)),
                              .index = static_cast<int>(m_entries.size()),
                              .place = {level.position, level.plan.map.pixelSize()},
                              .json = {{"worldDepth", level.floor}}});
        }
    }

    Result<void> write(TextOutput& out, const QJsonObject& definitions) const {
        QJsonObject head = projectHead(m_project, m_levels.first().plan.map);
        if (m_worlds.size() == 1) {
            out << openedJson(head) << ",\n\"defs\":" << openedJson(definitions) << '}';
            TW_TRY(writeLevelsOf(out, 0));
            out << "}\n";
            return {};
        }
        QJsonObject world;
        for (const QString key : {"worldLayout", "worldGridWidth", "worldGridHeight",
                                  "defaultLevelWidth", "defaultLevelHeight"}) {
            world[key] = head.value(key);
            head[key] = QJsonValue();
        }
        head.remove("worlds");
        out << openedJson(withMembers(
                   head, {{"flags", QJsonArray{"MultiWorlds"}}, {"levels", QJsonArray()}}))
            << ",\n\"defs\":" << openedJson(definitions) << "},\n\"worlds\":[";
        UniqueNames names;
        for (int index = 0; index < m_worlds.size(); ++index) {
            world["identifier"] = names.take(identifierOf(m_worlds[index], "World"));
            world["iid"] = m_project.worldIid(m_worlds[index]);
            out << (index > 0 ? ",\n" : "") << openedJson(world);
            TW_TRY(writeLevelsOf(out, index));
            out << '}';
        }
        out << "]}\n";
        return {};
    }

private:
    Result<void> writeLevelsOf(TextOutput& out, int world) const {
        out << ",\n\"levels\":[";
        Separator betweenLevels(",\n");
        for (const LevelEntry& entry : m_entries) {
            if (entry.world != world)
                continue;
            const Level& level = m_levels[entry.index];
            m_project.enter(level);
            out << betweenLevels() << openedJson(headOf(level, entry))
                << ",\n\"layerInstances\":[\n";
            TW_TRY(writeLayers(out, level));
            out << "\n]}";
        }
        out << ']';
        return {};
    }

    Result<void> writeLayers(TextOutput& out, const Level& level) const {
        ExportJob& common = m_project.job();
        if (level.id == noMap)
            return m_layers.writeInstances(out, level, common);
        TW_ASSIGN(NumberedMap numbered, common.tiles().numbering(level.plan.map, common.task()));
        ExportJob job(std::move(numbered), common.path(), common.extrude(), common.task());
        return m_layers.writeInstances(out, level, job);
    }

    QJsonObject headOf(const Level& level, const LevelEntry& entry) const {
        const QString color = levelColor(level.plan.map);
        const bool hasUsualColor = color == levelColor(m_levels.first().plan.map);
        return withDefaults(
            "level", {{"uid", level.uid},
                      {"iid", entry.iid},
                      {"identifier", entry.name},
                      {"worldX", entry.place.x()},
                      {"worldY", entry.place.y()},
                      {"worldDepth", level.floor},
                      {"pxWid", entry.place.width()},
                      {"pxHei", entry.place.height()},
                      {"bgColor", hasUsualColor ? QJsonValue() : color},
                      {"__bgColor", color},
                      {"__neighbours", neighboursJson(entry, m_entries, QVersionNumber(1, 5, 3))},
                      {"fieldInstances", m_entities.levelFields(level.plan.map)}});
    }

    Project& m_project;
    const Entities& m_entities;
    const Layers& m_layers;
    const QList<Level>& m_levels;
    QStringList m_worlds;
    QList<LevelEntry> m_entries;
};

} // namespace

Result<void> writeLevels(ExportJob& job, const RulePlan& model, QList<Level>& levels) {
    TW_ASSIGN(const JoinedAtlas atlas, JoinedAtlas::addTo(job, JoinedAtlas::Mirrors::Yes));
    levels.detach();
    Project project(job, atlas, levels);
    TW_ASSIGN(const Tilesets tilesets, Tilesets::addTo(project, model));
    Entities::Grids grids;
    for (const Layer& layer : project.map().layers) {
        if (layer.as<ObjectLayer>())
            grids[&layer] = {project.gridSize(), project.map().styleOf(layer).offset};
    }
    const QJsonObject collision = collisionEnum();
    const ValueWriter values(project, {collision["identifier"].toString()});
    const Entities entities(values, grids);
    TW_ASSIGN(const Layers layers, Layers::of(project, entities, model, tilesets));
    QJsonArray enums = values.enumDefinitions(false);
    enums.prepend(collision);
    const QJsonObject definitions{
        {"layers", layers.definitions()},     {"entities", entities.definitions()},
        {"tilesets", tilesets.definitions()}, {"enums", enums},
        {"externalEnums", QJsonArray()},      {"levelFields", entities.levelFieldDefinitions()}};
    for (qsizetype index = 1; index < levels.size(); ++index)
        levels[index].uid = project.takeUid();
    TW_ASSIGN(QIODevice* const file, job.open(job.path()));
    TextOutput out(*file);
    return LevelOutput(project, entities, layers, levels).write(out, definitions);
}

} // namespace tilewright::ldtk
