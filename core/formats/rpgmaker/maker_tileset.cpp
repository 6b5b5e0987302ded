#include "core/formats/rpgmaker/maker_tileset.h"

#include "core/base/tr.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/marker_sheets.h"
#include "core/formats/rpgmaker/passages.h"
#include "core/formats/rpgmaker/tile_ids.h"
#include "core/import/sheet_import.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <QImageReader>

namespace tilewright::rpgmaker {
namespace {

/// 15 ticks at 40 a second.
constexpr int xpFrameMilliseconds = 375;

bool isWaterKind(int kind) {
    return kind == 0 || (kind >= 4 && kind < autotileImages[1].firstKind);
}

JoinRule joinsOfKind(Maker maker, int kind) {
    const auto falls = [maker](int other) {
        return familyOfKind(maker, other) == Family::Waterfall;
    };
    JoinRule joins;
    for (int other = 0; other < autotileImages[1].firstKind; ++other) {
        if (other != kind && isWaterKind(kind) && isWaterKind(other) &&
            (falls(kind) || falls(other)))
            joins.terrains.append(static_cast<TerrainId>(other));
    }
    return joins;
}

Result<TilesetRecord> tilesetOfProject(const Project& project, int id) {
    TW_ASSIGN(const DataFile file, project.readData("Tilesets"));
    TW_ASSIGN(const auto tilesets, Codec::of(project.maker)->readTilesets(file));
    if (tilesets.contains(id))
        return tilesets[id];
    return fail(ErrorCode::Malformed,
                file.bytes.isEmpty() ? Tr::tr("There is no such file.")
                                     : Tr::tr("It has no tileset %1.").arg(id),
                file.path);
}

class TilesetBuilder {
public:
    TilesetBuilder(const Project& project, const MapRecord& map, int tileSide, Task& task)
        : m_project(project),
          m_maker(project.maker),
          m_map(map),
          m_grid{{tileSide, tileSide}},
          m_task(task) {}

    MakerTileset build() {
        const Result<TilesetRecord> record = tilesetOfProject(m_project, m_map.tilesetId);
        m_isKnown = record.has_value();
        if (record)
            m_record = *record;
        else
            m_task.warn(
                Tr::tr("%1 Placeholders are shown for all tiles.").arg(record.error().text()));
        for (int slot = 0; m_maker == Maker::Xp && slot < xpSlots; ++slot)
            addXpTerrain(slot);
        for (int slot = 0; m_maker != Maker::Xp && slot < std::ssize(autotileImages); ++slot)
            addVxTerrains(slot);
        for (int sheet = 0; sheet < std::ssize(plainImages(m_maker)); ++sheet)
            addSheet(static_cast<SheetId>(sheet), plainImages(m_maker)[sheet]);
        if (m_maker != Maker::Xp)
            m_tileset.sheets << shadowTiles() << regionTiles();
        m_missing.removeDuplicates();
        if (!m_missing.isEmpty())
            m_task.warn(Tr::tr("Placeholders are shown for images that are neither in the project "
                               "nor in the RTP folder: %1.")
                            .arg(m_missing.join(", ")));
        return {m_tileset, m_isKnown ? std::optional(m_record) : std::nullopt};
    }

private:
    struct Image {
        QString name;
        /// Null when the tileset is unknown.
        ImageSource source;
        /// Invalid when the file cannot be read.
        QSize size;
        bool isVacant = false;
    };

    Image image(int slot, const QString& subfolder) {
        Image image{m_record.images.value(slot)};
        image.isVacant = m_isKnown && image.name.isEmpty();
        if (image.name.isEmpty())
            return image;
        image.source.path = m_project.findImage(subfolder, image.name);
        if (image.source.isNull()) {
            m_missing.append(image.name);
            image.source.path = m_project.imagePath(subfolder, image.name);
        } else {
            QImageReader reader(image.source.path);
            reader.setDecideFormatFromContent(true);
            image.size = reader.size();
        }
        return image;
    }

    void addTerrain(Terrain terrain, bool isVacant) {
        const auto kind = static_cast<int>(m_tileset.terrains.size());
        terrain.id = static_cast<TerrainId>(kind);
        terrain.solid = isSolid(autotileId(m_maker, kind, 0));
        terrain.foreign[makerKey] = isVacant ? QJsonObject{{"vacant", true}} : QJsonObject();
        if (isVacant) {
            terrain.art = {.image = blankBlocks(), .grid = {{2, 2}}, .layout = terrain.art.layout};
            terrain.frameOrder.clear();
        }
        m_tileset.terrains.append(terrain);
    }

    bool isSolid(int id) const { return rpgmaker::isSolid(m_maker, m_record.flagsOf(id)); }

    /// A text file beside an image has a line for each autotile: its name, and after a bar another.
    QStringList namesBeside(const Image& image) {
        const QString path =
            image.source.isNull() ? QString() : fileBeside(image.source.path, "txt");
        if (!QFileInfo(path).isFile())
            return {};
        const auto text = readFile(path, 1 << 20).and_then([&](const QByteArray& bytes) {
            return checkUtf8(bytes, path).map([&] { return QString::fromUtf8(bytes); });
        });
        if (!text)
            m_task.warn(Tr::tr("%1 Its terrains are numbered instead.").arg(text.error().text()));
        QStringList names =
            text.value_or(QString()).replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
        for (QString& name : names)
            name = name.section(u'|', 0, 0, QString::SectionSkipEmpty).simplified();
        return names;
    }

    void addXpTerrain(int slot) {
        const Image found = image(slot, factsOf(m_maker).autotileFolder);
        const bool isStrip = found.size.height() == m_grid.tileSize.height();
        const SheetLayout& layout = *findLayout(isStrip ? QString(singleLayoutKey) : "xp");
        const int frames = m_grid.tilesIn(found.size).width() / layout.size.width();
        Terrain terrain = terrainOfBlock({layout, {}, std::clamp(frames, 1, limits::frames)},
                                         found.source, m_grid);
        terrain.name = found.name.isEmpty() ? Tr::tr("Autotile %1").arg(slot) : found.name;
        terrain.frameMilliseconds = xpFrameMilliseconds;
        addTerrain(terrain, found.isVacant);
    }

    void addVxTerrains(int slot) {
        const Image found = image(slot, factsOf(m_maker).tilesetFolder);
        const SheetContainer& container = *findContainer(autotileImages[slot].container);
        const QRect present({}, found.size.isValid() ? m_grid.tilesIn(found.size) : container.size);
        const QStringList names = namesBeside(found);
        for (SheetBlock block : container.blocksWithin(container.size)) {
            const auto kind = static_cast<int>(m_tileset.terrains.size());
            while (block.frames > 1 && !present.contains(block.extent()))
                --block.frames;
            Terrain terrain = terrainOfBlock(block, found.source, m_grid);
            terrain.name = names.value(kind - autotileImages[slot].firstKind);
            if (terrain.name.isEmpty())
                terrain.name = nameOfKind(slot, kind);
            terrain.group = QStringLiteral("A%1").arg(slot + 1);
            terrain.joins = joinsOfKind(m_maker, kind);
            terrain.maker = traitsOfKind(slot, kind);
            addTerrain(terrain, found.isVacant || !present.contains(block.extent()));
        }
    }

    QString nameOfKind(int slot, int kind) const {
        const bool isUpper = kind % 16 < 8;
        const std::array names{familyOfKind(m_maker, kind) == Family::Waterfall
                                   ? Tr::tr("Waterfall %1")
                                   : Tr::tr("Water %1"),
                               Tr::tr("Ground %1"), isUpper ? Tr::tr("Roof %1") : Tr::tr("Wall %1"),
                               isUpper ? Tr::tr("Wall top %1") : Tr::tr("Wall side %1")};
        return names[slot].arg(kind);
    }

    MakerTraits traitsOfKind(int slot, int kind) const {
        const int column = kind % 8;
        const bool isUpper = kind % 16 < 8;
        if (slot == 2)
            return {.wallRole = isUpper ? WallRole::Roof : WallRole::Wall};
        if (slot == 3)
            return {.wallRole = isUpper ? WallRole::Top : WallRole::Side};
        if (slot == 0 && kind >= 1 && kind <= 3)
            return {.overlay = true, .underlay = TerrainId{0}};
        if (slot == 0)
            return {};
        MakerTraits traits{.table =
                               (m_record.flagsOf(autotileId(m_maker, kind, 0)) & tableFlag) != 0,
                           .overlay = column >= 4};
        if (m_record.mode == 0 && (column == 1 || column == 3)) {
            traits.overlay = true;
            traits.underlay = static_cast<TerrainId>(kind - 1);
        }
        return traits;
    }

    /// XP's image has any height. Without it, the map and the flags tell how much of it there is.
    QSize tileCountOf(const PlainImage& plain, QSize pixels) const {
        if (pixels.isValid())
            return m_grid.tilesIn(pixels).boundedTo({limits::sheetColumns, limits::sheetRows});
        if (m_maker != Maker::Xp)
            return plain.size;
        const int lastId = std::max({std::ranges::max(m_map.values), plain.firstId,
                                     static_cast<int>(m_record.flags.size()) - 1});
        return plain.size.boundedTo({8, (lastId - plain.firstId) / 8 + 1});
    }

    void addSheet(SheetId id, const PlainImage& plain) {
        const QString subfolder = factsOf(m_maker).tilesetFolder;
        const Image found = image(plain.slot, subfolder);
        if (found.isVacant)
            return;
        TileSheet sheet{.id = id,
                        .name = found.name,
                        .image = found.source,
                        .grid = m_grid,
                        .tileCount = tileCountOf(plain, found.size),
                        .foreign = {{makerKey, QJsonObject()}}};
        if (m_maker != Maker::Xp || !m_isKnown)
            sheet.name = (QString(plain.label) + u' ' + found.name).trimmed();
        if (!m_isKnown)
            sheet.image.path = m_project.imagePath(subfolder, plain.label);
        for (int number = 0; number < plain.count(); ++number) {
            const TilePos pos = plain.posOf(number);
            if (isSolid(plain.firstId + number) &&
                QRect({}, sheet.tileCount).contains(pos.column, pos.row))
                sheet.tiles[pos].solid = true;
        }
        m_tileset.sheets.append(sheet);
    }

    const Project& m_project;
    Maker m_maker;
    const MapRecord& m_map;
    SheetGrid m_grid;
    Task& m_task;
    TilesetRecord m_record;
    bool m_isKnown = false;
    QStringList m_missing;
    Tileset m_tileset;
};

} // namespace

MakerTileset readTileset(const Project& project, const MapRecord& map, int tileSide, Task& task) {
    return TilesetBuilder(project, map, tileSide, task).build();
}

} // namespace tilewright::rpgmaker
