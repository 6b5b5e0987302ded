// Measures labelled atlases for `fit.py`, with the finder's own code. It reads a job a line and
// writes rows of floats: their length, the job, the label, the weight and then the measures.

#include "core/import/atlas/finder/finder.h"
#include "core/import/atlas/finder/seed_patterns.h"
#include "core/import/atlas/finder/shape_guess.h"
#include "core/import/atlas/finder/small_net.h"
#include "core/import/atlas/finder/terrain_fit.h"
#include "tests/detection/labelled_atlas.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <cmath>
#include <map>

namespace tilewright {
namespace {

class Sampler {
public:
    Sampler(const LabelledAtlas& atlas, int job, QRandomGenerator& random, QFile& out)
        : m_atlas(atlas), m_looks(atlas.looks()), m_job(job), m_random(random), m_out(out) {}

    void sampleShapes() {
        constexpr double mostTiles = 120;
        std::multimap<TilePos, autotile::Mask> labels;
        for (const Pieces& terrain : m_atlas.terrains()) {
            for (const Piece& piece : terrain)
                labels.emplace(piece.pos, piece.mask);
        }
        const double share = std::min(1.0, mostTiles / static_cast<double>(labels.size() + 1));
        for (const auto& [pos, mask] : labels) {
            if (happens(share))
                write(autotile::shapeOf(autotile::Family::Blob, mask),
                      1 / (share * std::sqrt(labels.count(pos))), measureShape(m_looks.at(pos)));
        }
        for (int draw = 0; draw < 40; ++draw) {
            const TilePos pos{m_random.bounded(m_looks.area().width()),
                              m_random.bounded(m_looks.area().height())};
            if (!m_looks.at(pos).isBlank && !labels.contains(pos) && !m_atlas.isUnsure(pos))
                write(autotile::maxShapeCount - 1, 1, measureShape(m_looks.at(pos)));
        }
    }

    /// Every tile near some parts of each terrain, as every shape. Most of the plain misfits are
    /// left out, and the rest weigh for them.
    void samplePieces(int parts) {
        constexpr double triedShare = 0.3;
        for (const Pieces& terrain : m_atlas.terrains()) {
            for (int part = 0; part < parts; ++part) {
                for (const PieceFit& fit : tilesNear(m_looks, partOf(terrain), {})) {
                    const double tried = pieceAt(terrain, fit.pos()) ? 1 : triedShare;
                    if (happens(tried))
                        sampleTile(fit, terrain, 1 / tried);
                }
            }
        }
    }

    void sampleSeeds() {
        constexpr double keptShare = 0.25;
        for (const Pieces& seed : allSeeds()) {
            const std::optional<bool> isRight = m_atlas.isRight(seed);
            if (isRight && happens(*isRight ? 1 : keptShare))
                write(*isRight, *isRight ? 1 : 1 / keptShare,
                      measureTerrain(m_looks, seed, seed.size()));
        }
    }

    /// What grows from some right seeds and from the likeliest wrong ones, and the atlas's own
    /// arrangements wherever they might lie.
    void sampleTerrains() {
        const std::size_t terrains = std::min<std::size_t>(m_atlas.terrains().size(), 24);
        const int tiles = std::min(2000, m_looks.area().width() * m_looks.area().height());
        const std::size_t mostGrown[2]{2 + terrains + tiles / 20, 2 * terrains};
        std::multimap<float, Pieces, std::greater<>> ranked[2];
        for (const Pieces& seed : allSeeds()) {
            if (m_atlas.isRight(seed).value_or(false))
                ranked[1].emplace(m_random.generateDouble() * std::sqrt(seed.size()), seed);
            else if (const float odds = seedOdds(m_looks, seed); odds > -4)
                ranked[0].emplace(odds + 2 * m_random.generateDouble(), seed);
        }
        std::map<Pieces, Reading> readings;
        for (const int isRight : {0, 1}) {
            auto seed = ranked[isRight].begin();
            for (std::size_t count = 0; count < mostGrown[isRight] && seed != ranked[isRight].end();
                 ++count, ++seed) {
                for (const Reading& reading : readingsFrom(m_looks, seed->second, {}))
                    readings.emplace(reading.pieces, reading);
            }
        }
        std::vector<SeedPattern> patterns;
        for (const Pieces& terrain : m_atlas.terrains()) {
            if (const Pieces shapes = withoutVariants(terrain);
                shapes.size() > 9 && patterns.size() < 3)
                patterns.emplace_back(shapes);
        }
        for (const Pieces& seed : seedsIn(m_looks, m_looks.area(), patterns))
            readings.emplace(seed, Reading{seed, 0, seed.size()});
        for (const auto& [pieces, reading] : readings) {
            if (const std::optional<bool> isRight = m_atlas.isRight(pieces))
                write(*isRight, 1, measureTerrain(m_looks, pieces, reading.seedSize));
        }
    }

private:
    bool happens(double chance) { return m_random.generateDouble() < chance; }

    void write(int label, double weight, std::span<const float> measures) {
        std::vector<float> row{static_cast<float>(measures.size() + 4), static_cast<float>(m_job),
                               static_cast<float>(label), static_cast<float>(weight)};
        row.insert(row.end(), measures.begin(), measures.end());
        m_out.write(reinterpret_cast<const char*>(row.data()),
                    std::ssize(row) * qint64{sizeof(float)});
    }

    std::vector<Pieces> allSeeds() const {
        std::vector<Pieces> seeds = seedsIn(m_looks, m_looks.area());
        std::ranges::move(loneSeedsIn(m_looks, m_looks.area()), std::back_inserter(seeds));
        return seeds;
    }

    /// What the finder might know of a terrain: all of it, its corner set or its nine-slice, and
    /// of that the pieces around one, or all but a few.
    Pieces partOf(Pieces terrain) {
        std::ranges::shuffle(terrain, m_random);
        terrain = withoutVariants(terrain);
        const int kind = pieceShowing(terrain, 38) ? m_random.bounded(3) : 0;
        std::erase_if(terrain, [&](const Piece& piece) {
            return (kind > 0 && !isCornerShape(piece.mask)) ||
                   (kind > 1 && solidMask(piece.mask) != piece.mask);
        });
        const auto size = static_cast<int>(terrain.size());
        if (happens(0.5)) {
            terrain.resize(std::max(1, size - m_random.bounded(4)));
            return terrain;
        }
        std::ranges::sort(terrain, {}, [centre = terrain[0].pos](const Piece& piece) {
            return stepsBetween(piece.pos, centre);
        });
        terrain.resize(1 + m_random.bounded(size));
        return terrain;
    }

    void sampleTile(const PieceFit& fit, const Pieces& terrain, double weight) {
        for (int shape = 0; shape < autotile::loneTileShape; ++shape) {
            const Piece piece{fit.pos(), autotile::maskOf(autotile::Family::Blob, shape)};
            if (!fit.couldShow(piece.mask))
                continue;
            const FitMeasures measures = fit.measures(piece.mask);
            // Before the first fit the network says 0 to everything.
            const float odds = finderNets().piece.odds(measures);
            const double misfitShare =
                odds == 0 ? 0.05 : std::clamp(20 * std::exp(odds), 0.01F, 1.0F);
            const double draw = m_random.generateDouble();
            if (draw >= misfitShare && !pieceAt(terrain, piece.pos))
                continue;
            const std::optional<bool> belongs = m_atlas.belongs(piece, terrain);
            const double kept =
                belongs.value_or(false) && pieceAt(terrain, piece.pos) ? 1 : misfitShare;
            if (belongs && draw < kept)
                write(*belongs, weight / kept, measures);
        }
    }

    const LabelledAtlas& m_atlas;
    const TileLooks& m_looks;
    int m_job;
    QRandomGenerator& m_random;
    QFile& m_out;
};

void sampleJob(const QString& net, const QJsonObject& job, int index, QFile& out) {
    QRandomGenerator random(index);
    const QImage image(job["image"].toString());
    const bool isReal = job["real"].toBool();
    // Most art is drawn upright, so most turns only mirror it sideways.
    const std::vector<int> turns =
        net == u"shape" && isReal ? std::vector{0, 1, 2 + random.bounded(2), 4 + random.bounded(4)}
                                  : std::vector{0};
    for (const int turn : turns) {
        const LabelledAtlas atlas(job, image, turn);
        Sampler sampler(atlas, index, random, out);
        if (net == u"shape")
            sampler.sampleShapes();
        else if (net == u"piece")
            sampler.samplePieces(isReal ? 8 : 4);
        else if (net == u"seed")
            sampler.sampleSeeds();
        else
            sampler.sampleTerrains();
    }
}

} // namespace
} // namespace tilewright

int main(int argc, char** argv) {
    const QCoreApplication app(argc, argv);
    QFile in;
    QFile out;
    if (argc != 2 || !in.open(stdin, QIODevice::ReadOnly) ||
        !out.open(stdout, QIODevice::WriteOnly)) {
        qCritical("Usage: tilewright-samples shape|piece|seed|terrain < jobs");
        return 2;
    }
    for (int index = 0; const QByteArray& line : in.readAll().trimmed().split('\n'))
        tilewright::sampleJob(argv[1], QJsonDocument::fromJson(line).object(), index++, out);
    return 0;
}
