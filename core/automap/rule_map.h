#pragma once

#include "core/base/task.h"
#include "core/model/map.h"

/// Tiled's automapping, as its manual describes it.
namespace tilewright::automap {

/// What a tile of a rule map stands for, by its "MatchType" property.
enum class MatchType { Tile, Empty, NonEmpty, Other, Negate, Ignore };

/// A tile that an input layer names, and the flips that do not matter.
struct TileTest {
    Cell cell;
    Flips ignored{};

    bool accepts(Cell seen) const {
        const std::uint32_t free = cell.isTile() ? Cell().withFlips(ignored).bits() : 0;
        return (seen.bits() | free) == (cell.bits() | free);
    }
    bool operator==(const TileTest&) const = default;
};

/// What one cell of one layer must hold. Places count from the top left of the rule's input.
struct Condition {
    QString layer;
    CellPos at;
    /// Empty when anything will do.
    QList<TileTest> anyOf{};
    QList<TileTest> noneOf{};
};

/// What one output layer has for one rule.
struct LayerOutput {
    QString layer;
    bool isObjects = false;
    /// An empty cell erases.
    QList<std::pair<CellPos, Cell>> cells{};
    QList<MapObject> objects{};
    /// The cells that count for `NoOverlappingOutput`.
    QList<CellPos> covered{};
    /// Set on the layer that it is put on.
    Properties properties{};
};

struct OutputChoice {
    QList<LayerOutput> layers;
    double weight = 1;
};

struct RuleOptions {
    CellSize mod{1, 1};
    CellPos offset;
    double probability = 1;
    bool disabled = false;
    bool noOverlappingOutput = false;
    bool ignoreLock = false;
};

struct PatternRule {
    /// Of the rectangle around its input.
    CellSize size;
    /// It matches where all the conditions of any one of these hold.
    QList<QList<Condition>> inputs;
    QList<LayerOutput> always;
    /// One is taken at random.
    QList<OutputChoice> choices;
    RuleOptions options;
};

/// What lies beyond the map for a rule that looks there.
enum class Border { Closed, Empty, Overflow, Wrap };

/// The rules of one file. Their cells are of `art`, as `comparable` gives them.
struct RuleMap {
    QString path;
    Tileset art;
    QList<PatternRule> rules;
    QStringList inputLayers;
    /// In the rule map's order. The flag is set for a layer of objects.
    QList<std::pair<QString, bool>> outputLayers;
    /// Unset where the rule map leaves it to the kind of map.
    std::optional<Border> border;
    bool matchInOrder = false;
    bool deleteTiles = false;
    bool ignoreLock = false;
    int radius = 0;
};

/// The limits of one rule map.
inline constexpr int mostRules = 20000;
inline constexpr int mostRuleCells = 1 << 20;

/// Reads a map in any format, and finds its rules.
[[nodiscard]] Result<RuleMap> readRuleMap(const QString& path, Task& task);
/// `path` is where `map` lies, or would.
[[nodiscard]] Result<RuleMap> rulesOf(const Map& map, const QString& path, Task& task);

} // namespace tilewright::automap
