#include "core/terrain/sets/label_table.h"

#include "core/base/position_hash.h"

#include <QVarLengthArray>

#include <deque>
#include <mutex>

namespace tilewright {
namespace {

Pattern flippedPattern(Pattern pattern, Flips flips) {
    Labels labels{};
    std::copy_n(pattern.begin(), labels.size(), labels.begin());
    std::ranges::copy(flipped(labels, flips), pattern.begin());
    return pattern;
}

bool allowsFlips(const TileTurns& turns, Flips flips) {
    const int mirrorings = int{flips.horizontal} + int{flips.vertical} + int{flips.diagonal};
    if (turns.rotate)
        return mirrorings % 2 == 0 || turns.flipHorizontally || turns.flipVertically;
    return !flips.diagonal && (turns.flipHorizontally || !flips.horizontal) &&
           (turns.flipVertically || !flips.vertical);
}

double weightInSheet(const TileSheet& sheet, Cell tile) {
    const auto data = sheet.tiles.find(tile.tile().pos);
    return data == sheet.tiles.end() ? 1 : data->weight;
}

} // namespace

Cell LabelTable::Combination::tileAt(std::uint32_t seed, CellPos pos) const {
    if (tiles.size() == 1)
        return tiles.front();
    const double drawn = positionChance(seed, pos) * weightSoFar.back();
    return tiles[std::upper_bound(weightSoFar.begin(), weightSoFar.end() - 1, drawn) -
                 weightSoFar.begin()];
}

LabelTable::LabelTable(const TransitionSet& set, const Tileset& tileset)
    : m_set(set),
      m_places(labelledPlaces(set)),
      m_labelCount(std::min<int>(set.colors.size(), mostSetColors) + 1) {
    for (const int place : m_places)
        m_placeMask |= 1U << place;
    for (const LabelledTile& tile : set.tiles) {
        const TileSheet* sheet =
            tile.tile.isTile() ? tileset.sheet(tile.tile.tile().sheet) : nullptr;
        const Pattern pattern = patternFrom(tile);
        if (!sheet || !sheet->has(tile.tile.tile().pos) || pattern == Pattern{} ||
            m_patterns.contains(tile.tile.bits()))
            continue;
        m_patterns.insert(tile.tile.bits(), pattern);
        addTile(tile.tile, weightInSheet(*sheet, tile.tile));
    }
    if (!set.sixSided)
        addTurnedTiles(tileset);
    weighCombinations();
    findColorPlaces();
    measureDistances();
}

Pattern LabelTable::patternFrom(const LabelledTile& tile) const {
    Pattern pattern{};
    for (const int place : m_places) {
        const Label label = place == centerPlace ? tile.center : tile.labels[place];
        pattern[place] = label < m_labelCount ? label : 0;
    }
    if (m_set.sixSided)
        pattern[centerPlace] = mainColor(pattern);
    return pattern;
}

void LabelTable::addTile(Cell tile, double weight) {
    const PatternKey key{*patternOf(tile)};
    if (!m_combinationIndex.contains(key)) {
        m_combinationIndex.insert(key, static_cast<int>(m_combinations.size()));
        m_combinations.push_back({key.pattern});
    }
    Combination& combination = m_combinations[m_combinationIndex[key]];
    const double before = combination.tiles.empty() ? 0 : combination.weightSoFar.back();
    // A tile without weight is taken only while its pattern has no other.
    if (weight <= 0 && !combination.tiles.empty())
        return;
    if (before <= 0) {
        combination.tiles.clear();
        combination.weightSoFar.clear();
    }
    combination.tiles.push_back(tile);
    combination.weightSoFar.push_back(before + weight);
}

void LabelTable::addTurnedTiles(const Tileset& tileset) {
    const auto unturnedCount = static_cast<int>(m_combinations.size());
    for (const LabelledTile& tile : std::as_const(m_set.tiles)) {
        if (!m_patterns.contains(tile.tile.bits()) || tile.tile.flips().any())
            continue;
        const TileSheet& sheet = *tileset.sheet(tile.tile.tile().sheet);
        for (int bits = 1; bits < 8; ++bits) {
            const Flips flips{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
            const Cell turned = tile.tile.withFlips(flips);
            if (!allowsFlips(sheet.turns, flips) || m_patterns.contains(turned.bits()))
                continue;
            if (!sheet.turns.preferUnturned ||
                m_combinationIndex.value({*patternOf(turned)}, unturnedCount) >= unturnedCount)
                addTile(turned, weightInSheet(sheet, turned));
        }
    }
}

void LabelTable::weighCombinations() {
    for (Combination& combination : m_combinations) {
        combination.weight = combination.weightSoFar.back() > 0 ? 1 : 0;
        for (const int place : m_places) {
            if (const Label label = combination.pattern[place]; label != 0)
                combination.weight *= m_set.colors.at(label - 1).weight;
        }
    }
}

void LabelTable::findColorPlaces() {
    for (const Combination& combination : m_combinations) {
        for (const int place : m_places)
            m_colorPlaces[combination.pattern[place]] |= place == centerPlace ? 1U << centerPlace
                                                         : place % 2 == 0     ? edgePlaces
                                                                              : cornerPlaces;
    }
    for (PlaceMask& places : m_colorPlaces)
        places = m_set.sixSided && places != 0 ? m_placeMask : places;
    m_colorPlaces[0] = m_placeMask;
}

bool LabelTable::joinsCells(Label color) const {
    return m_set.sixSided || (m_set.joinsCells && m_set.kind != SetKind::Corner) ||
           (m_set.kind == SetKind::Mixed && (placesOf(color) & cornerPlaces) == 0);
}

void LabelTable::measureDistances() {
    constexpr int gapDistance = 8;
    const int count = m_labelCount;
    m_distances.assign(static_cast<std::size_t>(count) * count, unrelated);
    for (const Combination& combination : m_combinations) {
        QVarLengthArray<Label, 9> colors;
        for (const int place : m_places) {
            if (!colors.contains(combination.pattern[place]))
                colors.append(combination.pattern[place]);
        }
        // Colours that meet only in junctions have no border to lay along a stroke.
        const int junction = colors.size() > 2 ? 1 : 0;
        for (const Label a : colors) {
            for (const Label b : colors) {
                int& known = m_distances[a * count + b];
                known = std::min(known, (a == 0 || b == 0 ? gapDistance : 1) + junction);
            }
        }
    }
    int* const distances = m_distances.data();
    for (int via = 0; via < count; ++via) {
        distances[via * count + via] = 0;
        for (int from = 0; from < count; ++from) {
            const int first = distances[from * count + via];
            for (int to = 0; first < unrelated && to < count; ++to) {
                if (const int way = first + distances[via * count + to];
                    way < distances[from * count + to])
                    distances[from * count + to] = way;
            }
        }
    }
}

std::optional<Pattern> LabelTable::patternOf(Cell cell) const {
    if (!cell.isTile())
        return std::nullopt;
    if (const auto found = m_patterns.find(cell.bits()); found != m_patterns.end())
        return *found;
    const auto plain =
        cell.flips().any() ? m_patterns.find(cell.withFlips({}).bits()) : m_patterns.end();
    return plain == m_patterns.end()
               ? std::nullopt
               : std::optional(m_set.sixSided ? *plain : flippedPattern(*plain, cell.flips()));
}

Pattern LabelTable::wholePattern(Label color) const {
    Pattern pattern{};
    for (const int place : m_places)
        pattern[place] = hasBit(placesOf(color), place) ? color : 0;
    return pattern;
}

bool LabelTable::shows(const Pattern& pattern, Label color) const {
    return hasCenters() ? pattern[centerPlace] == color
                        : std::ranges::find(pattern, color) != pattern.end();
}

Label LabelTable::mainColor(const Pattern& pattern) const {
    if (pattern[centerPlace] != 0)
        return pattern[centerPlace];
    // Of two colours in a blob, only the upper one reaches an edge without its corners.
    for (int edge = 0; m_set.kind == SetKind::Mixed && edge < centerPlace; edge += 2) {
        if (pattern[edge] != 0 &&
            (pattern[edge] != pattern[edge + 1] || pattern[edge] != pattern[(edge + 7) % 8]))
            return pattern[edge];
    }
    return std::ranges::max(pattern, {}, [&](Label label) {
        return label == 0 ? 0 : std::ranges::count(pattern, label);
    });
}

const LabelTable::Combination* LabelTable::find(const Pattern& pattern) const {
    const int index = m_combinationIndex.value({pattern}, -1);
    return index < 0 ? nullptr : &m_combinations[index];
}

bool LabelTable::canStandAlone(Label color, const std::function<bool()>& tryIt) const {
    std::atomic<Verdict>& verdict = m_standsAlone[color];
    if (verdict == Verdict::Untried)
        verdict = distance(color, 0) < unrelated && tryIt() ? Verdict::Yes : Verdict::No;
    return verdict == Verdict::Yes;
}

std::shared_ptr<const SetTables> SetTables::of(const Tileset& tileset) {
    constexpr std::size_t remembered = 4;
    static std::mutex mutex;
    static std::deque<std::shared_ptr<const SetTables>> recent;
    const std::scoped_lock lock(mutex);
    // Copies of a map share these lists, which then compare at once.
    for (const auto& tables : recent) {
        if (tables->m_sets.isSharedWith(tileset.sets) &&
            tables->m_sheets.isSharedWith(tileset.sheets))
            return tables;
    }
    if (recent.size() == remembered)
        recent.pop_back();
    return recent.emplace_front(std::make_shared<SetTables>(tileset));
}

SetTables::SetTables(const Tileset& tileset) : m_sets(tileset.sets), m_sheets(tileset.sheets) {
    for (const TransitionSet& set : tileset.sets)
        m_tables.push_back(std::make_unique<LabelTable>(set, tileset));
}

const LabelTable* SetTables::withTile(Cell tile) const {
    const auto found = std::ranges::find_if(
        m_tables, [tile](const auto& table) { return table->patternOf(tile).has_value(); });
    return found == m_tables.end() ? nullptr : found->get();
}

const LabelTable* SetTables::withColor(TerrainId terrain) const {
    const auto found = std::ranges::find_if(
        m_tables, [terrain](const auto& table) { return table->set().labelOf(terrain) != 0; });
    return found == m_tables.end() ? nullptr : found->get();
}

} // namespace tilewright
