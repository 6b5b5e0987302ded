#include "core/formats/godot/reading/tileset_reader.h"

#include "core/base/tr.h"
#include "core/formats/godot/project_settings.h"
#include "core/formats/godot/reading/atlas_source.h"
#include "core/io/files.h"

#include <QDir>
#include <QRegularExpression>

#include <bit>

namespace tilewright::godot {
namespace {

/// "res://" is the folder that has project.godot. For a file that was copied out of its project,
/// it is whichever folder above has the image, and failing that the image is sought beside it.
QString pathOfResource(const QString& stored, const QString& owner) {
    if (!stored.startsWith(u"res://"))
        return pathFromStored(stored, owner);
    const QString inProject = stored.sliced(6);
    const QDir home = QFileInfo(owner).absoluteDir();
    QDir folder = home;
    do {
        if (folder.exists("project.godot") || QFileInfo(folder.filePath(inProject)).isFile())
            return QDir::cleanPath(folder.filePath(inProject));
    } while (!folder.isRoot() && folder.cdUp());
    for (int skipped = 1; skipped <= inProject.count(u'/'); ++skipped) {
        if (const QString tail = inProject.section(u'/', skipped); home.exists(tail))
            return QDir::cleanPath(home.filePath(tail));
    }
    return QDir::cleanPath(home.filePath(inProject));
}

struct TerrainSet {
    int mode = 0;
    /// A name and a colour.
    QMap<int, std::pair<QString, QRgb>> terrains;
};

class TileSetReader {
public:
    TileSetReader(QList<Section> sections, QString path, Task& task)
        : m_sections(std::move(sections)), m_path(std::move(path)), m_task(task) {
        for (const Section& section : std::as_const(m_sections))
            m_byId[{section.tag, section.attribute(u"id").text}] = &section;
    }

    Result<Tileset> read() {
        const Section heading = m_sections.value(0);
        if (heading.attribute(u"format").toInt(3) < 3)
            return fail(ErrorCode::Unsupported,
                        Tr::tr("This file is from Godot 3. Open it in Godot 4 and save it, or "
                               "import its image."),
                        m_path);
        int found = 0;
        for (const Section& section : std::as_const(m_sections)) {
            const Section& typed = section.tag == u"resource" ? heading : section;
            if (section.tag.endsWith(u"resource") && !section.entries.isEmpty() &&
                typed.attribute(u"type").text == u"TileSet") {
                ++found;
                TW_TRY(addTileSet(section));
            }
        }
        if (found == 0)
            return fail(ErrorCode::Unsupported, Tr::tr("This file holds no TileSet of Godot 4."),
                        m_path);
        if (m_tileset.sheets.isEmpty())
            return fail(ErrorCode::Unsupported,
                        Tr::tr("This TileSet has no atlas with an image file."), m_path);
        if (QStringList names = m_leftOut.values(); !names.isEmpty()) {
            names.sort();
            warn(Tr::tr("Left out, as Tilewright has nothing like it: %1.").arg(names.join(", ")));
        }
        return m_tileset;
    }

private:
    void warn(const QString& text) {
        m_task.warn(Error{ErrorCode::Unsupported, text, m_path}.text());
    }

    /// What `ExtResource("1")` or `SubResource("1")` names. Empty if there is no such section.
    const Section& sectionOf(const Variant& reference) const {
        static const Section none;
        return *m_byId.value({reference.text == u"ExtResource" ? "ext_resource" : "sub_resource",
                              reference.items.value(0).text},
                             &none);
    }

    /// Goes by the lowest bit. The layers before it get names too, so that an export has the same
    /// bit.
    QString physicsLayerFor(uint bits, const QList<Variant>& exportedNames) {
        if (std::popcount(bits) != 1)
            m_leftOut.insert("collision_layer");
        const int index = bits == 0 ? 0 : std::countr_zero(bits);
        QStringList& names = m_tileset.physicsLayers;
        for (auto next = static_cast<int>(names.size()) + 1; next <= index; ++next) {
            QString name = exportedNames.value(next).text;
            if (name.isEmpty())
                name = m_project.physicsLayerName(next + 1);
            while (name.isEmpty() || names.contains(name))
                name =
                    Tr::tr("Layer %1").arg(next + 1) + (name.isEmpty() ? QString() : u' ' + name);
            names.append(name);
        }
        return names.value(index - 1);
    }

    Result<void> addTileSet(const Section& tileSet) {
        static const QRegularExpression terrainKey(
            R"(^terrain_set_(\d{1,4})/(?:mode|terrain_(\d{1,4})/(name|color))$)");
        static const QRegularExpression dataKey(R"(^custom_data_layer_(\d{1,4})/(name|type)$)");
        constexpr int floatType = 3;
        QMap<int, TerrainSet> terrainSets;
        TileSetLayers layers;
        QList<Entry> sources;
        QList<Variant> patterns;
        for (const auto& [key, value] : tileSet.entries) {
            if (const auto terrain = terrainKey.match(key); terrain.hasMatch()) {
                TerrainSet& set = terrainSets[terrain.captured(1).toInt()];
                if (!terrain.hasCaptured(2))
                    set.mode = value.toInt();
                else if (auto& [name, color] = set.terrains[terrain.captured(2).toInt()];
                         terrain.captured(3) == u"name")
                    name = value.text;
                else
                    color = value.toColor();
            } else if (const auto data = dataKey.match(key); data.hasMatch()) {
                DataLayer& layer = layers.data[data.captured(1).toInt()];
                if (data.captured(2) == u"name")
                    layer.name = value.text;
                else
                    layer.holdsFloats = value.toInt() == floatType;
            } else if (key.startsWith(u"physics_layer_") && key.endsWith(u"/collision_layer")) {
                layers.physics[key.section(u'/', 0, 0).section(u'_', -1).toInt()] = physicsLayerFor(
                    value.text.toUInt(), tileSet.value(u"metadata/physics_layers").items);
            } else if (key.startsWith(u"sources/")) {
                sources.append({key, value});
            } else if (key.startsWith(u"pattern_")) {
                patterns.append(value);
            } else if (key != u"tile_size" && key != u"resource_name" &&
                       key != u"metadata/physics_layers" &&
                       !(key.startsWith(u"physics_layer_") && value.number == 1)) {
                noteLeftOut(m_leftOut,
                            key.startsWith(u"physics_layer_") ? key.section(u'/', -1) : key, value);
            }
        }
        m_sources.clear();
        for (const auto& [key, value] : std::as_const(sources))
            TW_TRY(addSource(key.section(u'/', 1).toInt(), sectionOf(value), layers,
                             tileSet.value(u"tile_size").toPoint({16, 16})));
        for (auto set = terrainSets.cbegin(); set != terrainSets.cend(); ++set)
            TW_TRY(addTerrainSet(set.key(), *set));
        for (const Variant& pattern : std::as_const(patterns))
            addPattern(sectionOf(pattern).value(u"tile_data").items);
        return {};
    }

    Result<void> addSource(int id, const Section& section, const TileSetLayers& layers,
                           QPoint cell) {
        TW_TRY(m_task.advance(0));
        const Section* texture = &sectionOf(section.value(u"texture"));
        if (texture->attribute(u"type").text == u"CanvasTexture" && texture->tag == u"sub_resource")
            texture = &sectionOf(texture->value(u"diffuse_texture"));
        const QString stored = texture->attribute(u"path").text;
        if (stored.isEmpty() || stored.endsWith(u".tres")) {
            const QString type =
                (texture->tag.isEmpty() ? section : *texture).attribute(u"type").text;
            m_leftOut.insert(QStringLiteral("sources/%1 (%2)").arg(id).arg(type));
            return {};
        }
        TileSheet sheet;
        sheet.image.path = pathOfResource(stored, m_path);
        if (!QFileInfo::exists(sheet.image.path))
            warn(Tr::tr("Its image %1 is missing.").arg(stored));
        sheet.name = section.value(u"resource_name").text;
        if (sheet.name.isEmpty())
            sheet.name = QFileInfo(stored).completeBaseName();
        TW_ASSIGN(sheet.id, m_tileset.addSheet(sheet));
        TW_ASSIGN(AtlasSource source, readAtlasSource(section, sheet, layers, m_path));
        // Godot draws a tile about the middle of its cell, and we from the bottom left.
        const QSize size = source.sheet.grid.tileSize;
        source.sheet.drawOffset = {(cell.x() - size.width()) / 2, (size.height() - cell.y()) / 2};
        *m_tileset.editSheet(sheet.id) = source.sheet;
        m_leftOut += source.leftOut;
        for (auto large = source.largeTiles.cbegin(); large != source.largeTiles.cend(); ++large) {
            NamedStamp stamp{sheet.name + u' ' + QString::number(m_tileset.stamps.size() + 1), {}};
            for (int row = 0; row < large->height(); ++row) {
                QList<Cell>& cells = stamp.rows.emplace_back();
                for (int column = 0; column < large->width(); ++column)
                    cells.append(Cell::ofTile({sheet.id, large.key() + TilePos{column, row}}));
            }
            m_tileset.stamps.append(stamp);
        }
        m_sources[id] = source;
        return {};
    }

    Result<void> addTerrainSet(int number, const TerrainSet& godotSet) {
        const int colors = godotSet.terrains.isEmpty()
                               ? 0
                               : std::min(godotSet.terrains.lastKey() + 1, mostSetColors);
        TransitionSet set;
        set.name = QFileInfo(m_path).completeBaseName() +
                   (number > 0 ? u' ' + QString::number(number + 1) : QString());
        set.kind = godotSet.mode == 1   ? SetKind::Corner
                   : godotSet.mode == 2 ? SetKind::Edge
                                        : SetKind::Mixed;
        set.joinsCells = set.kind != SetKind::Corner;
        for (const AtlasSource& source : std::as_const(m_sources)) {
            for (auto [terrainSet, tile] : source.terrainTiles) {
                for (int place = 0; place < std::ssize(tile.labels); ++place)
                    tile.labels[place] = hasPlace(set.kind, place) && tile.labels[place] <= colors
                                             ? tile.labels[place]
                                             : 0;
                tile.center = tile.center <= colors ? tile.center : 0;
                if (terrainSet == number && (tile.center != 0 || tile.labels != Labels{}))
                    set.tiles.append(tile);
            }
        }
        if (set.tiles.isEmpty())
            return {};
        set.sheet = set.tiles[0].tile.tile().sheet;
        m_tileset.sets.append(set);
        for (int color = 0; color < colors; ++color) {
            const auto [name, swatch] = godotSet.terrains.value(color);
            Terrain terrain;
            terrain.name =
                name.isEmpty() ? Tr::tr("Terrain") + u' ' + QString::number(color) : name;
            SetColor entry;
            entry.swatch = swatch | 0xff000000;
            TW_TRY(
                m_tileset.addSetColor(static_cast<int>(m_tileset.sets.size()) - 1, terrain, entry));
        }
        return {};
    }

    /// Each cell is six 16-bit numbers: x, y, source, column, row and alternative.
    void addPattern(const QList<Variant>& data) {
        NamedStamp stamp{Tr::tr("Pattern %1").arg(m_tileset.stamps.size() + 1), {}};
        for (qsizetype start = 0; start + 2 < data.size(); start += 3) {
            const auto half = [&](int index) {
                return static_cast<int>(
                    data[start + index / 2].text.toLongLong() >> (index % 2 * 16) & 0xffff);
            };
            const auto source = m_sources.constFind(half(2));
            const std::pair tile(TilePos{half(3), half(4)}, half(5) & 0xfff);
            if (source == m_sources.cend() || !source->alternatives.contains(tile) ||
                std::max(half(0), half(1)) >= NamedStamp::largestSide)
                continue;
            const int turned = half(5) >> 12;
            const Flips flips = turned != 0
                                    ? Flips{(turned & 1) != 0, (turned & 2) != 0, (turned & 4) != 0}
                                    : source->alternatives[tile];
            stamp.rows.resize(std::max<qsizetype>(stamp.rows.size(), half(1) + 1));
            QList<Cell>& row = stamp.rows[half(1)];
            row.resize(std::max<qsizetype>(row.size(), half(0) + 1));
            row[half(0)] = Cell::ofTile({source->sheet.id, tile.first}, flips);
        }
        if (!stamp.rows.isEmpty())
            m_tileset.stamps.append(stamp);
    }

    const QList<Section> m_sections;
    QString m_path;
    Task& m_task;
    ProjectSettings m_project{m_path};
    /// By tag and id.
    QMap<std::pair<QString, QString>, const Section*> m_byId;
    Tileset m_tileset;
    /// Those of the TileSet that is being read, by Godot's id.
    QMap<int, AtlasSource> m_sources;
    QSet<QString> m_leftOut;
};

} // namespace

Result<Tileset> readTileset(const QString& path, Task& task) {
    TW_ASSIGN(const QByteArray bytes, readFile(path));
    TW_ASSIGN(const QList<Section> sections, parseResourceText(bytes, path));
    return TileSetReader(sections, path, task).read();
}

} // namespace tilewright::godot
