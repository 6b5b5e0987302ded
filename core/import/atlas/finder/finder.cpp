#include "core/import/atlas/finder/finder.h"

#include "core/base/parallel.h"
#include "core/import/atlas/finder/seed_patterns.h"
#include "core/import/atlas/finder/small_net.h"
#include "core/import/atlas/finder/terrain_fit.h"

#include <cmath>
#include <map>

namespace tilewright {
namespace {

constexpr float leastLikeness = 0.08F;
constexpr float leastSeedOdds = -2.5F;
/// A reading with more needs no second opinion.
constexpr float plainOdds = 1;
/// A reading with less is not even offered as doubtful.
constexpr float leastTerrainOdds = -2.5F;

bool isPaintable(const Pieces& pieces) {
    const auto has = [&](autotile::Mask mask) { return pieceShowing(pieces, mask) != nullptr; };
    if (std::ranges::all_of(pieces, isThinShape, &Piece::mask))
        return withoutVariants(pieces).size() >= 6;
    return std::ranges::all_of(
        std::array<autotile::Mask, 9>{38, 110, 76, 55, 255, 205, 19, 155, 137}, has);
}

bool usesAny(std::span<const Piece> pieces, const TakenTiles& taken) {
    return std::ranges::any_of(pieces,
                               [&](const Piece& piece) { return taken.contains(piece.pos); });
}

void addVariants(const TileLooks& looks, Reading& reading, const TakenTiles& taken) {
    std::ranges::copy(variantsOf(looks, reading.pieces, taken), std::back_inserter(reading.pieces));
}

/// Grows seeds, and settles which readings get the tiles that several want.
class Finder {
public:
    explicit Finder(const TileLooks& looks) : m_looks(looks) {}

    /// Grows the likeliest seeds, and at most `mostGrown`, which bounds the time for any image.
    Result<void> grow(const std::vector<Pieces>& seeds, std::size_t mostGrown,
                      const TaskPart& task) {
        constexpr std::size_t batchSize = 8;
        TW_ASSIGN(std::vector<Reading> likely, weigh(seeds, task.part(0, 0.3)));
        std::size_t grown = 0;
        for (auto next = likely.begin(); next != likely.end() && grown < mostGrown;) {
            TW_TRY(task.part(0.3, 1).advance(next - likely.begin(), std::ssize(likely)));
            std::vector<std::pair<const Pieces*, std::vector<Reading>>> batch;
            for (; next != likely.end() && batch.size() < batchSize; ++next) {
                if (!std::ranges::all_of(next->pieces, [&](const Piece& piece) {
                        return m_explained.contains(piece);
                    }))
                    batch.push_back({&next->pieces, {}});
            }
            forEachInParallel(std::span(batch), 2, [&](auto& item) {
                item.second = readingsFrom(m_looks, *item.first, m_taken);
            });
            for (const auto& [seed, readings] : batch)
                enqueue(readings);
            grown += batch.size();
        }
        return {};
    }

    /// Accepts the readings that have such odds, unless one with more merit still waits for their
    /// tiles.
    void accept(float leastOdds) {
        TakenTiles awaited;
        for (auto next = m_queue.begin(); next != m_queue.end();) {
            const Reading& reading = next->second;
            const auto seed = std::span(reading.pieces).first(reading.seedSize);
            if (usesAny(seed, m_taken)) {
                next = m_queue.erase(next);
            } else if (usesAny(reading.pieces, m_taken)) {
                const auto lost = m_queue.extract(next);
                enqueue(readingsFrom(m_looks, {seed.begin(), seed.end()}, m_taken), lost.key());
                next = m_queue.lower_bound(lost.key());
            } else if (reading.odds < leastOdds || usesAny(reading.pieces, awaited)) {
                claim(reading.pieces, awaited);
                ++next;
            } else {
                claim(reading.pieces, m_taken);
                m_found.push_back(reading);
                next = m_queue.erase(next);
            }
        }
    }

    std::vector<Reading> withVariants() {
        for (Reading& reading : m_found) {
            addVariants(m_looks, reading, m_taken);
            claim(reading.pieces, m_taken);
        }
        return m_found;
    }

private:
    Result<std::vector<Reading>> weigh(const std::vector<Pieces>& seeds,
                                       const TaskPart& task) const {
        constexpr std::size_t batchSize = 1024;
        std::vector<Reading> likely;
        for (const Pieces& seed : seeds) {
            if (!usesAny(seed, m_taken))
                likely.push_back({seed, 0, seed.size()});
        }
        for (std::size_t done = 0; done < likely.size(); done += batchSize) {
            TW_TRY(task.advance(static_cast<qint64>(done), std::ssize(likely)));
            forEachInParallel(
                std::span(likely).subspan(done, std::min(batchSize, likely.size() - done)), 16,
                [&](Reading& seed) { seed.odds = seedOdds(m_looks, seed.pieces); });
        }
        std::erase_if(likely, [](const Reading& seed) { return seed.odds < leastSeedOdds; });
        std::ranges::sort(likely, std::greater(), meritOf);
        return likely;
    }

    void enqueue(const std::vector<Reading>& readings, float mostMerit = 100) {
        for (const Reading& reading : readings) {
            if (reading.odds > leastTerrainOdds)
                m_queue.emplace(std::min(mostMerit, meritOf(reading)), reading);
            if (reading.odds > plainOdds && isMoreThanPatch(reading))
                m_explained.insert(reading.pieces.begin(), reading.pieces.end());
        }
    }

    /// Several terrains may share a fill.
    static void claim(const Pieces& pieces, TakenTiles& tiles) {
        for (const Piece& piece : pieces) {
            if (piece.mask != autotile::surrounded)
                tiles.insert(piece.pos);
        }
    }

    const TileLooks& m_looks;
    std::multimap<float, Reading, std::greater<>> m_queue;
    std::vector<Reading> m_found;
    TakenTiles m_taken;
    /// A seed of these alone would only be read the same way again.
    std::set<Piece> m_explained;
};

} // namespace

float sureness(const Reading& reading) {
    // Tables, bridges and doors are nine-slices too, so one without inner corners needs more.
    return reading.odds - (isMoreThanPatch(reading) ? -1.5F : 0);
}

float meritOf(const Reading& reading) {
    const auto shapes = static_cast<float>(withoutVariants(reading.pieces).size());
    return std::log(shapes * std::sqrt(static_cast<float>(reading.pieces.size()) / shapes)) -
           std::log1p(std::exp(-reading.odds)) + reading.odds / 50;
}

std::vector<Pieces> seedsIn(const TileLooks& looks, QRect within) {
    struct Sweep {
        const SeedPattern* pattern;
        std::vector<std::pair<float, TilePos>> places;
    };
    std::vector<Sweep> sweeps;
    for (const SeedPattern& pattern : seedPatterns())
        sweeps.push_back({&pattern, {}});
    forEachInParallel(std::span(sweeps), 2, [&](Sweep& sweep) {
        const QSize size = sweep.pattern->size();
        const QRect origins = within.adjusted(1 - size.width(), 1 - size.height(), 0, 0) &
                              looks.area().adjusted(-1, -1, 0, 0);
        for (int row = origins.top(); row <= origins.bottom(); ++row) {
            for (int column = origins.left(); column <= origins.right(); ++column) {
                if (const float likeness = sweep.pattern->likenessAt(looks, {column, row});
                    likeness > leastLikeness)
                    sweep.places.emplace_back(likeness, TilePos{column, row});
            }
        }
        std::ranges::sort(sweep.places, std::greater());
        const std::size_t room = 6 + std::min(within.width() * within.height(), 6000) /
                                         std::max(8, 2 * sweep.pattern->pieceCount());
        sweep.places.resize(std::min(sweep.places.size(), room));
    });
    std::vector<Pieces> seeds;
    for (const auto& [pattern, places] : sweeps) {
        for (const auto& [likeness, origin] : places)
            seeds.push_back(pattern->placedAt(origin));
    }
    return seeds;
}

float seedOdds(const TileLooks& looks, const Pieces& seed) {
    return finderNets().seed.odds(measureTerrain(looks, seed));
}

std::vector<Reading> readingsFrom(const TileLooks& looks, const Pieces& seed,
                                  const TakenTiles& taken) {
    std::vector<Reading> readings;
    const auto keep = [&](const Pieces& pieces) {
        if (isPaintable(pieces))
            readings.push_back(
                {pieces, finderNets().terrain.odds(measureTerrain(looks, pieces)), seed.size()});
    };
    std::ranges::for_each(completionsOf(looks, seed, taken), keep);
    const auto best = std::ranges::max_element(readings, {}, meritOf);
    if (best != readings.end() && best->odds > 2 * leastTerrainOdds &&
        pieceShowing(best->pieces, autotile::surrounded)) {
        if (const std::optional<Pieces> blob = withStrips(looks, best->pieces, taken))
            keep(*blob);
    }
    return readings;
}

Result<std::vector<Reading>> findTerrains(const TileLooks& looks, const TaskPart& task) {
    // Whole layouts go first, then patches, then fragments: what is plain spares work on its parts.
    constexpr std::array<std::size_t, 3> mostGrown{300, 900, 400};
    std::array<std::vector<Pieces>, 3> rounds;
    for (Pieces& seed : seedsIn(looks, looks.area())) {
        const std::size_t shapes = withoutVariants(seed).size();
        rounds[shapes > 16 ? 0 : shapes >= 8 ? 1 : 2].push_back(std::move(seed));
    }
    Finder finder(looks);
    for (int round = 0; round < 3; ++round) {
        TW_TRY(finder.grow(rounds[round], mostGrown[round],
                           task.part(round / 3.0, (round + 1) / 3.0)));
        finder.accept(round < 2 ? plainOdds : leastTerrainOdds);
    }
    return finder.withVariants();
}

std::vector<Reading> readingsAt(const TileLooks& looks, QRect tiles, std::vector<Pieces> seeds) {
    constexpr int reach = 4;
    constexpr std::size_t mostSeeds = 24;
    const auto countWithin = [&](const Pieces& pieces) {
        return static_cast<float>(std::ranges::count_if(pieces, [&](const Piece& piece) {
            return tiles.contains(piece.pos.column, piece.pos.row);
        }));
    };
    std::multimap<float, Pieces, std::greater<>> ranked;
    for (const Pieces& seed : seedsIn(looks, tiles.adjusted(-reach, -reach, reach, reach)))
        ranked.emplace(seedOdds(looks, seed) + (countWithin(seed) > 0 ? 4.0F : 0), seed);
    for (auto seed = ranked.begin(); seed != ranked.end() && seeds.size() < mostSeeds; ++seed)
        seeds.push_back(seed->second);

    std::multimap<float, Reading, std::greater<>> readings;
    for (const Pieces& seed : seeds) {
        for (Reading& reading : readingsFrom(looks, seed, {})) {
            const float merit = meritOf(reading);
            if (countWithin(reading.pieces) == 0)
                addVariants(looks, reading, {});
            // The terrain that fills more of a dragged rectangle is the one meant.
            if (const float within = countWithin(reading.pieces); within > 0)
                readings.emplace(merit + std::log(within), reading);
        }
    }
    std::vector<Reading> best;
    for (auto& [merit, reading] : readings) {
        const autotile::Family family = familyOf(reading.pieces);
        if (std::ranges::none_of(
                best, [&](const Reading& other) { return familyOf(other.pieces) == family; }))
            addVariants(looks, best.emplace_back(reading), {});
    }
    return best;
}

} // namespace tilewright
