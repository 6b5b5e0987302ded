#include "core/formats/tiled/parts/transition_sets.h"

#include "core/base/tr.h"
#include "core/formats/tiled/document/schema.h"
#include "core/formats/tiled/parts/fields.h"
#include "core/model/enum_names.h"

namespace tilewright::tiled {
namespace {

/// Kept by a set that was read from `<terraintypes>`, and so goes back there.
constexpr const char* terrainTypesKey = "terraintypes";
/// Kept by a colour that Tiled has without a name: the one that it was given here.
constexpr const char* givenNameKey = "givenname";
/// The places of a tile's "terrain": north-west, north-east, south-west, south-east.
constexpr std::array terrainTypePlaces{7, 1, 5, 3};

class SetReader {
public:
    SetReader(const PlaceOfId& placeOf, const QString& owner)
        : m_placeOf(placeOf), m_owner(owner) {}

    Result<void> addTerrainTypes(QJsonObject& tileset) {
        const QJsonArray colors = tileset.take("terrains").toArray();
        if (colors.isEmpty())
            return {};
        TransitionSet& set = m_sets.sets.emplace_back();
        set.name = tileset.value("name").toString();
        set.foreign = keep({{terrainTypesKey, true}});
        TW_TRY(addColors(colors));
        QJsonArray tiles = tileset.value("tiles").toArray();
        for (QJsonValueRef entry : tiles) {
            QJsonObject tile = entry.toObject();
            const QJsonArray corners = tile.take("terrain").toArray();
            std::array<int, 8> labels{};
            for (int corner = 0; corner < std::ssize(terrainTypePlaces); ++corner)
                labels[terrainTypePlaces[corner]] =
                    std::clamp(corners.at(corner).toInt(-1), -1, mostSetColors) + 1;
            addTile(tileOf(tile.value("id")), labels);
            entry = tile;
        }
        tileset["tiles"] = tiles;
        return {};
    }

    Result<void> addWangSet(QJsonObject element) {
        TransitionSet& set = m_sets.sets.emplace_back();
        set.name = element.take("name").toString();
        set.className = element.take("class").toString();
        set.icon = tileOf(element.take("tile"));
        set.properties = takeProperties(element, m_owner);
        // Before Tiled 1.5, edges and corners each had colours of their own.
        const QJsonArray edges = takeOldColors(element, "edgecolors", "wangedgecolor");
        const QJsonArray corners = takeOldColors(element, "cornercolors", "wangcornercolor");
        set.kind = enumNamed<SetKind>(element.take("type").toString())
                       .value_or(edges.isEmpty() == corners.isEmpty() ? SetKind::Mixed
                                 : edges.isEmpty()                    ? SetKind::Corner
                                                                      : SetKind::Edge);
        set.joinsCells = set.kind == SetKind::Edge;
        QJsonArray colors = element.take("colors").toArray();
        for (const QJsonArray& old : {edges, corners})
            std::ranges::for_each(old, [&](const QJsonValue& color) { colors.append(color); });
        TW_TRY(addColors(colors));
        for (const QJsonValue tile : element.take("wangtiles").toArray()) {
            std::array<int, 8> labels = labelsIn(tile["wangid"]);
            for (int corner = 1; corner < 8 && !corners.isEmpty(); corner += 2)
                labels[corner] += labels[corner] == 0 ? 0 : static_cast<int>(edges.size());
            const Flips flips{tile["hflip"].toBool(), tile["vflip"].toBool(),
                              tile["dflip"].toBool()};
            if (const Cell plain = tileOf(tile["tileid"]); plain.isTile())
                addTile(plain.withFlips(flips), labels);
        }
        set.foreign = keep(element);
        return {};
    }

    const Tileset& sets() const { return m_sets; }

private:
    static QJsonArray takeOldColors(QJsonObject& element, const char* key, const char* tag) {
        QJsonArray colors = element.take(key).toArray();
        QJsonArray others;
        for (const QJsonValue child : element.take(unknownXmlKey).toArray()) {
            QJsonObject color = child["attributes"].toObject();
            color["tile"] = color.value("tile").toString("-1").toInt();
            color["probability"] = color.value("probability").toString("1").toDouble();
            child["tag"] == tag ? colors.append(color) : others.append(child);
        }
        if (!others.isEmpty())
            element[unknownXmlKey] = others;
        return colors;
    }

    /// Eight numbers, or before Tiled 1.5 eight hexadecimal digits from the right.
    static std::array<int, 8> labelsIn(const QJsonValue& id) {
        const uint digits = id.toString().toUInt(nullptr, 16);
        std::array<int, 8> labels{};
        for (int place = 0; place < 8; ++place)
            labels[place] = id.isArray() ? std::clamp(id[place].toInt(), 0, mostSetColors + 1)
                                         : static_cast<int>(digits >> 4 * place & 15);
        return labels;
    }

    Cell tileOf(const QJsonValue& id) const {
        const std::optional<TilePos> pos = m_placeOf(id.toInt(-1));
        return pos ? Cell::ofTile({{}, *pos}) : Cell();
    }

    Result<void> addColors(const QJsonArray& colors) {
        const auto index = static_cast<int>(m_sets.sets.size()) - 1;
        const QString setName = m_sets.sets.last().name;
        for (int number = 0; number < colors.size(); ++number) {
            QJsonObject element = colors[number].toObject();
            Terrain terrain{.name = element.take("name").toString()};
            if (terrain.name.isEmpty()) {
                terrain.name =
                    colors.size() == 1 ? setName : setName + u' ' + QString::number(number + 1);
                element[givenNameKey] = terrain.name;
            }
            const SetColor color{
                .swatch = takeColor(element, "color"),
                .weight = std::max(0.0, bounded(element.take("probability").toDouble(1))),
                .icon = tileOf(element.take("tile"))};
            terrain.className = element.take("class").toString();
            terrain.properties = takeProperties(element, m_owner);
            terrain.foreign = keep(element);
            if (const auto added = m_sets.addSetColor(index, terrain, color); !added)
                return fail(added.error().code, added.error().message, m_owner);
        }
        return {};
    }

    /// Tiled too leaves out a tile without labels, and one with a colour that its set lacks.
    void addTile(Cell tile, const std::array<int, 8>& labels) {
        TransitionSet& set = m_sets.sets.last();
        if (const int most = std::ranges::max(labels);
            tile.isTile() && most > 0 && most <= set.colors.size())
            std::ranges::transform(labels,
                                   set.tiles.emplace_back(LabelledTile{tile}).labels.begin(),
                                   [](int label) { return static_cast<Label>(label); });
    }

    const PlaceOfId& m_placeOf;
    const QString& m_owner;
    Tileset m_sets;
};

class SetWriter {
public:
    SetWriter(const Tileset& tileset, SheetId sheet, const IdOfPlace& idOf, const QString& owner)
        : m_tileset(tileset), m_sheet(sheet), m_idOf(idOf), m_owner(owner) {}

    bool concerns(const TransitionSet& set) const {
        return set.sheet == m_sheet ||
               std::ranges::any_of(set.tiles,
                                   [&](const LabelledTile& tile) { return idOf(tile.tile) >= 0; });
    }

    QJsonObject wangSetElement(const TransitionSet& set) const {
        QJsonObject element = keptIn(set.foreign);
        element.remove(terrainTypesKey);
        element["name"] = set.name;
        element["type"] = nameOf(set.kind);
        element["tile"] = idOf(set.icon);
        putUnlessEmpty(element, "class", set.className);
        putProperties(element, set.properties, m_owner);
        QJsonArray colors;
        for (int index = 0; index < set.colors.size(); ++index) {
            QJsonObject color = colorElement(set.colors[index]);
            putColor(color, "color", set.swatchOf(static_cast<Label>(index + 1)));
            color["probability"] = set.colors[index].weight;
            colors.append(color);
        }
        QJsonArray tiles;
        for (const LabelledTile& tile : set.tiles) {
            QJsonArray labels;
            std::ranges::for_each(tile.labels, [&](Label label) { labels.append(label); });
            if (const int id = idOf(tile.tile); id >= 0 && tile.labels != Labels{})
                tiles.append(QJsonObject{{"tileid", id}, {"wangid", labels}});
        }
        element["colors"] = colors;
        element["wangtiles"] = tiles;
        return element;
    }

    void putTerrainTypes(QJsonObject& tileset, const TransitionSet& set) const {
        QJsonArray colors;
        for (const SetColor& color : set.colors)
            colors.append(colorElement(color));
        tileset["terrains"] = colors;
        QMap<int, QJsonObject> byId;
        for (const QJsonValue tile : tileset.value("tiles").toArray())
            byId.insert(tile["id"].toInt(), tile.toObject());
        for (const LabelledTile& tile : set.tiles) {
            QJsonArray corners;
            for (const int place : terrainTypePlaces)
                corners.append(tile.labels[place] - 1);
            if (const int id = idOf(tile.tile); id >= 0) {
                byId[id]["id"] = id;
                byId[id]["terrain"] = corners;
            }
        }
        QJsonArray tiles;
        for (const QJsonObject& tile : std::as_const(byId))
            tiles.append(tile);
        tileset["tiles"] = tiles;
    }

private:
    /// Tiled has labels only for tiles as they lie in the sheet.
    int idOf(Cell tile) const {
        return tile.isTile() && tile.tile().sheet == m_sheet && !tile.flips().any()
                   ? m_idOf(tile.tile().pos)
                   : -1;
    }

    QJsonObject colorElement(const SetColor& color) const {
        const Terrain& terrain = *m_tileset.terrain(color.terrain);
        QJsonObject element = keptIn(terrain.foreign);
        const bool isNameless = element.take(givenNameKey) == terrain.name;
        element["name"] = isNameless ? QString() : terrain.name;
        element["tile"] = idOf(color.icon);
        putUnlessEmpty(element, "class", terrain.className);
        putProperties(element, terrain.properties, m_owner);
        return element;
    }

    const Tileset& m_tileset;
    SheetId m_sheet;
    const IdOfPlace& m_idOf;
    const QString& m_owner;
};

/// Whether it came as `<terraintypes>`, and has been given nothing that they lack.
bool fitsTerrainTypes(const TransitionSet& set) {
    return keptIn(set.foreign).contains(terrainTypesKey) && set.kind == SetKind::Corner &&
           set.properties.isEmpty() && std::ranges::all_of(set.colors, [](const SetColor& color) {
               return color.weight == 1 && !color.swatch;
           });
}

} // namespace

Result<Tileset> takeTransitionSets(QJsonObject& element, const PlaceOfId& placeOf,
                                   const QString& owner) {
    SetReader reader(placeOf, owner);
    TW_TRY(reader.addTerrainTypes(element));
    for (const QJsonValue set : element.take("wangsets").toArray())
        TW_TRY(reader.addWangSet(set.toObject()));
    return reader.sets();
}

TileTurns takeTileTurns(QJsonObject& element) {
    const QJsonValue flags = element.value("transformations");
    const TileTurns turns{flags["hflip"].toBool(), flags["vflip"].toBool(),
                          flags["rotate"].toBool(), flags["preferuntransformed"].toBool()};
    if (turns != TileTurns())
        element.remove("transformations");
    return turns;
}

void putTransitionSets(QJsonObject& element, const Tileset& tileset, SheetId sheet,
                       const IdOfPlace& idOf, const QString& owner) {
    const SetWriter writer(tileset, sheet, idOf, owner);
    // A map of version 1 keeps the sets that it was opened with as they were written.
    QJsonArray sets = element.value("wangsets").toArray();
    for (const TransitionSet& set : tileset.sets) {
        if (!writer.concerns(set))
            continue;
        if (fitsTerrainTypes(set) && !element.contains("terrains"))
            writer.putTerrainTypes(element, set);
        else
            sets.append(writer.wangSetElement(set));
    }
    if (!sets.isEmpty())
        element["wangsets"] = sets;
}

void putTileTurns(QJsonObject& element, const TileTurns& turns) {
    if (turns != TileTurns())
        element["transformations"] = QJsonObject{{"hflip", turns.flipHorizontally},
                                                 {"vflip", turns.flipVertically},
                                                 {"rotate", turns.rotate},
                                                 {"preferuntransformed", turns.preferUnturned}};
}

} // namespace tilewright::tiled
