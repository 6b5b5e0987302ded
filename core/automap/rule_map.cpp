#include "core/automap/rule_map.h"

#include "core/automap/rule_art.h"
#include "core/automap/rule_layers.h"
#include "core/formats/registry.h"

namespace tilewright::automap {
namespace {

/// The tileset that is built into Tiled, and so reaches us as a sheet of placeholders.
constexpr QStringView builtInTiles = u":/automap-tiles.tsx";

bool isNamed(const Property& property, QStringView name) {
    return property.name.compare(name, Qt::CaseInsensitive) == 0;
}

/// Old rule maps have only texts, such as "3" and "yes".
std::optional<double> numberNamed(const Properties& properties, QStringView name) {
    const auto found = std::ranges::find_if(
        properties, [&](const Property& property) { return isNamed(property, name); });
    if (found == properties.end())
        return std::nullopt;
    const auto fromText = [](const QString& text) {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        const bool isNo = text.isEmpty() || text.compare(u"false", Qt::CaseInsensitive) == 0;
        return isNumber && std::isfinite(number) ? number : double{isNo ? 0.0 : 1.0};
    };
    return std::visit(Overloads{fromText, [](const bool& on) { return on ? 1.0 : 0.0; },
                                [](const qint64& number) { return double(number); },
                                [](const double& number) { return number; },
                                [](const auto&) { return 0.0; }},
                      found->value.data);
}

bool flagNamed(const Properties& properties, QStringView name, bool otherwise = false) {
    return numberNamed(properties, name).value_or(otherwise ? 1 : 0) != 0;
}

int countNamed(const Properties& properties, QStringView name, int least, int otherwise) {
    return static_cast<int>(std::clamp<double>(numberNamed(properties, name).value_or(otherwise),
                                               least, limits::mapSide));
}

RuleOptions optionsFrom(const Properties& properties, const RuleOptions& usual) {
    return {{countNamed(properties, u"ModX", 1, usual.mod.width),
             countNamed(properties, u"ModY", 1, usual.mod.height)},
            {countNamed(properties, u"OffsetX", -limits::mapSide, usual.offset.x),
             countNamed(properties, u"OffsetY", -limits::mapSide, usual.offset.y)},
            numberNamed(properties, u"Probability").value_or(usual.probability),
            flagNamed(properties, u"Disabled", usual.disabled),
            flagNamed(properties, u"NoOverlappingOutput",
                      flagNamed(properties, u"NoOverlappingRules", usual.noOverlappingOutput)),
            flagNamed(properties, u"IgnoreLock", usual.ignoreLock)};
}

std::optional<Border> borderFrom(const Properties& properties) {
    if (flagNamed(properties, u"WrapBorder"))
        return Border::Wrap;
    if (flagNamed(properties, u"OverflowBorder"))
        return Border::Overflow;
    if (const std::optional<double> outside = numberNamed(properties, u"MatchOutsideMap"))
        return *outside != 0 ? Border::Empty : Border::Closed;
    return std::nullopt;
}

/// Layers that have the same `key`, in the order in which each key first comes.
QList<QList<NamedLayer>> groupedBy(const QList<NamedLayer>& layers, QString NamedLayer::* key) {
    QList<QList<NamedLayer>> groups;
    QHash<QString, qsizetype> places;
    for (const NamedLayer& layer : layers) {
        if (!places.contains(layer.*key)) {
            places.insert(layer.*key, groups.size());
            groups.emplace_back();
        }
        groups[places.value(layer.*key)].append(layer);
    }
    return groups;
}

class RuleReader {
public:
    RuleReader(const Map& map, const RuleLayers& layers, const RuleRegion& region)
        : m_map(map), m_layers(layers), m_region(region), m_input(region.input.bounds()) {}

    PatternRule read(const RuleOptions& usual) const {
        PatternRule rule;
        rule.size = m_input.size();
        rule.options = usual;
        for (const MapObject& area : m_layers.optionAreas) {
            if (area.shape == ObjectShape::Rectangle &&
                cellsUnder(m_map, area).intersected(m_region.bounds) == m_region.bounds)
                rule.options = optionsFrom(area.properties, rule.options);
        }
        for (const QList<NamedLayer>& alike : groupedBy(m_layers.inputs, &NamedLayer::index)) {
            QList<Condition> conditions;
            for (const QList<NamedLayer>& layers : groupedBy(alike, &NamedLayer::target))
                addConditions(layers, conditions);
            if (!conditions.isEmpty() || std::ranges::any_of(alike, hasTiles(m_region.input)))
                rule.inputs.append(conditions);
        }
        for (const QList<NamedLayer>& alike : groupedBy(m_layers.outputs, &NamedLayer::index))
            addOutputs(alike, rule);
        return rule;
    }

private:
    static std::function<bool(const NamedLayer&)> hasTiles(const CellSet& region) {
        return [&region](const NamedLayer& named) {
            bool found = false;
            if (const auto* grid = named.layer->as<GridLayer>())
                region.forEach(
                    [&](CellPos pos) { found = found || !grid->cells.at(pos).isEmpty(); });
            return found;
        };
    }

    Cell cellOf(const NamedLayer& named, CellPos pos) const {
        return comparable(m_map, named.layer->as<GridLayer>()->cells.at(pos), pos);
    }

    MatchType typeOf(Cell cell) const {
        static const QList<std::pair<QString, MatchType>> types{{"Negate", MatchType::Negate},
                                                                {"Ignore", MatchType::Ignore},
                                                                {"NonEmpty", MatchType::NonEmpty},
                                                                {"Empty", MatchType::Empty},
                                                                {"Other", MatchType::Other}};
        const TileSheet* sheet = cell.isTile() ? m_map.tileset.sheet(cell.tile().sheet) : nullptr;
        if (!sheet)
            return MatchType::Tile;
        if (sheet->image.path.endsWith(builtInTiles))
            return types.value(cell.tile().pos.column, {{}, MatchType::Ignore}).second;
        const Properties properties = sheet->tiles.value(cell.tile().pos).properties;
        const Value* value = valueNamed(properties, QStringLiteral("MatchType"));
        for (const auto& [name, type] : types) {
            if (value && value->as<QString>() && *value->as<QString>() == name)
                return type;
        }
        return MatchType::Tile;
    }

    static Flips ignoredBy(const NamedLayer& named) {
        const Properties& properties = named.layer->properties;
        return {flagNamed(properties, u"IgnoreHorizontalFlip"),
                flagNamed(properties, u"IgnoreVerticalFlip"),
                flagNamed(properties, u"IgnoreDiagonalFlip")};
    }

    /// What "Other" is other than.
    QList<TileTest> tilesUsedBy(const QList<NamedLayer>& layers) const {
        QList<TileTest> used;
        for (const NamedLayer& named : layers) {
            m_region.input.forEach([&](CellPos pos) {
                const Cell cell = cellOf(named, pos);
                const MatchType type = typeOf(cell);
                const TileTest test{type == MatchType::Empty ? Cell() : cell, ignoredBy(named)};
                if (!named.negated && !cell.isEmpty() &&
                    (type == MatchType::Tile || type == MatchType::Empty) && !used.contains(test))
                    used.append(test);
            });
        }
        return used;
    }

    /// `layers` have one index and one target.
    void addConditions(const QList<NamedLayer>& layers, QList<Condition>& conditions) const {
        std::optional<QList<TileTest>> knownTiles;
        const auto used = [&]() -> const QList<TileTest>& {
            return knownTiles ? *knownTiles : knownTiles.emplace(tilesUsedBy(layers));
        };
        const bool gapsAreOther =
            m_layers.isLegacy() && std::ranges::none_of(layers, &NamedLayer::negated);
        m_region.input.forEach([&](CellPos pos) {
            Condition condition{layers.first().target, pos - m_input.topLeft()};
            bool negated = false;
            for (const NamedLayer& named : layers) {
                QList<TileTest>& wanted = named.negated ? condition.noneOf : condition.anyOf;
                QList<TileTest>& unwanted = named.negated ? condition.anyOf : condition.noneOf;
                const Properties& properties = named.layer->properties;
                const Cell cell = cellOf(named, pos);
                const MatchType type = typeOf(cell);
                negated = negated || type == MatchType::Negate;
                if (cell.isEmpty() && !flagNamed(properties, u"AutoEmpty") &&
                    !flagNamed(properties, u"StrictEmpty"))
                    continue;
                if (type == MatchType::Tile)
                    wanted.append({cell, ignoredBy(named)});
                else if (type == MatchType::Empty)
                    wanted.append({Cell()});
                else if (type == MatchType::NonEmpty)
                    unwanted.append({Cell()});
                else if (type == MatchType::Other)
                    unwanted += used();
            }
            if (gapsAreOther && condition.anyOf.isEmpty() && condition.noneOf.isEmpty())
                condition.noneOf = used() + QList<TileTest>{{Cell()}};
            if (negated)
                std::swap(condition.anyOf, condition.noneOf);
            if (!condition.anyOf.isEmpty() || !condition.noneOf.isEmpty())
                conditions.append(condition);
        });
    }

    LayerOutput outputOf(const NamedLayer& named) const {
        const auto* content = named.layer->as<ObjectLayer>();
        LayerOutput output{.layer = named.target,
                           .isObjects = content != nullptr,
                           .properties = named.layer->properties};
        output.properties.removeIf(
            [](const Property& property) { return isNamed(property, u"Probability"); });
        if (!content) {
            m_region.output.forEach([&](CellPos pos) {
                const Cell cell = cellOf(named, pos);
                const MatchType type = typeOf(cell);
                if (cell.isEmpty())
                    return;
                output.covered.append(pos - m_input.topLeft());
                if (type == MatchType::Tile || type == MatchType::Empty)
                    output.cells.emplace_back(output.covered.last(),
                                              type == MatchType::Tile ? cell : Cell());
            });
            return output;
        }
        for (const MapObject& object : content->objects) {
            CellSet under(cellsUnder(m_map, object).intersected(m_region.bounds));
            under.intersect(m_region.output);
            under.forEach([&](CellPos pos) { output.covered.append(pos - m_input.topLeft()); });
            if (under.isEmpty())
                continue;
            MapObject& copy = output.objects.emplace_back(object);
            copy.position -= m_map.lattice().distanceTo(m_input.topLeft());
            // Such as its template, which is named from the rule map's folder.
            copy.foreign = {};
        }
        return output;
    }

    /// `layers` have one index.
    void addOutputs(const QList<NamedLayer>& layers, PatternRule& rule) const {
        OutputChoice choice;
        for (const NamedLayer& named : layers) {
            choice.weight = std::max(
                0.0, numberNamed(named.layer->properties, u"Probability").value_or(choice.weight));
            if (const LayerOutput output = outputOf(named); !output.covered.isEmpty())
                choice.layers.append(output);
        }
        if (!m_layers.isLegacy() && layers.first().index.isEmpty())
            rule.always = choice.layers;
        else if (m_layers.isLegacy() || !choice.layers.isEmpty())
            rule.choices.append(choice);
    }

    const Map& m_map;
    const RuleLayers& m_layers;
    const RuleRegion& m_region;
    CellRect m_input;
};

Result<RuleMap> parseRuleMap(const Map& map, const QString& path, Task& task) {
    TW_ASSIGN(const RuleLayers layers, sortLayers(map, path, task));
    TW_ASSIGN(const QList<RuleRegion> regions, findRegions(map, layers));
    const RuleOptions usual = optionsFrom(map.properties, {});
    RuleMap found;
    found.path = path;
    found.art = map.tileset;
    found.border = borderFrom(map.properties);
    found.matchInOrder = flagNamed(map.properties, u"MatchInOrder", layers.isLegacy());
    found.deleteTiles = flagNamed(map.properties, u"DeleteTiles");
    found.ignoreLock = usual.ignoreLock;
    found.radius = countNamed(map.properties, u"AutomappingRadius", 0, 0);
    for (const NamedLayer& named : layers.inputs)
        found.inputLayers.append(named.target);
    found.inputLayers.removeDuplicates();
    for (const NamedLayer& named : layers.outputs) {
        const std::pair target(named.target, named.layer->as<ObjectLayer>() != nullptr);
        if (!found.outputLayers.contains(target))
            found.outputLayers.append(target);
    }
    for (const RuleRegion& region : regions) {
        TW_TRY(task.advance(0));
        if (const PatternRule rule = RuleReader(map, layers, region).read(usual);
            !rule.options.disabled)
            found.rules.append(rule);
    }
    return found;
}

} // namespace

Result<RuleMap> rulesOf(const Map& map, const QString& path, Task& task) {
    return parseRuleMap(map, path, task).map_error([&](Error error) {
        error.file = path;
        return error;
    });
}

Result<RuleMap> readRuleMap(const QString& path, Task& task) {
    Task reading;
    TW_ASSIGN(const Map map, readMap(path, reading));
    for (const QString& warning : reading.warnings()) {
        if (!warning.contains(builtInTiles.sliced(2)))
            task.warn(warning);
    }
    const FileStamps linked = reading.takeLinkedFiles();
    for (auto file = linked.keyBegin(); file != linked.keyEnd(); ++file)
        task.noteLinkedFile(*file);
    return rulesOf(map, path, task);
}

} // namespace tilewright::automap
