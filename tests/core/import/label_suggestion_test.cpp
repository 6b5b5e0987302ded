#include "core/edit/tileset/tileset_adoption.h"
#include "core/formats/registry.h"
#include "core/formats/tileset_formats.h"
#include "core/import/labels/label_suggestion.h"
#include "tests/support/set_samples.h"
#include "tests/support/suite.h"

namespace tilewright {

class LabelSuggestionTest : public QObject {
    Q_OBJECT

    struct Score {
        int right = 0;
        int all = 0;
        double share() const { return 1.0 * right / all; }
    };

    /// Given the tile that has most of each colour, and which other tiles belong to the set.
    static Score scoreOf(const Map& map, const TransitionSet& set) {
        QList<LabelledTile> examples;
        QList<LabelledTile> others = set.tiles;
        for (int color = 1; color <= set.colors.size() && !others.isEmpty(); ++color) {
            const auto share = [&](const LabelledTile& tile) {
                return std::ranges::count(tile.labels, color);
            };
            if (const auto most = std::ranges::max_element(others, {}, share); share(*most) > 0)
                examples.append(others.takeAt(most - others.begin()));
        }
        const std::shared_ptr<const TileAtlas> atlas = TileAtlas::build(map);
        QList<Cell> tiles;
        for (const LabelledTile& tile : std::as_const(others))
            tiles.append(tile.tile);
        const QList<LabelledTile> suggested = suggestLabels(set.kind, examples, tiles, *atlas);
        Score score;
        for (const LabelledTile& tile : std::as_const(others)) {
            const Labels labels =
                std::ranges::find(suggested, tile.tile, &LabelledTile::tile)->labels;
            for (int place = set.kind == SetKind::Edge ? 0 : 1; place < 8; place += 2) {
                ++score.all;
                score.right += labels[place] == tile.labels[place] ? 1 : 0;
            }
        }
        return score;
    }

    static Result<Map> mapOf(const QString& path) {
        Task task;
        if (!isImportedTileset(path))
            return readMap(path, task);
        TW_ASSIGN(Tileset tileset, readImportedTileset(path, task));
        return Map{.tileset = std::move(tileset)};
    }

private slots:
    void findsCornersAndEdges() {
        for (const Map& map :
             {mapWithSet({1, 1}, SetKind::Corner, cornerTilesOf({{0, 1}, {1, 2}, {2, 3}})),
              mapWithSet({1, 1}, SetKind::Edge, edgeTilesOf({{0, 1}}))})
            QCOMPARE(scoreOf(map, map.tileset.sets.first()).share(), 1.0);
    }

    void anEmptyTileGetsNoLabels() {
        const Map map = mapWithSet({1, 1}, SetKind::Corner, cornerTilesOf({{1, 1}}));
        const Cell empty = Cell::ofTile({{}, {3, 0}});
        QCOMPARE(suggestLabels(SetKind::Corner, map.tileset.sets[0].tiles, {empty},
                               *TileAtlas::build(map)),
                 QList<LabelledTile>{{empty}});
    }

    void agreesWithTiledsOwnLabels() {
        TW_REQUIRE_SHARED();
        for (const char* name : {"examples/desert.tsx", "examples/orthogonal-outside.tmx",
                                 "tests/wangtiles/wangblob.tsx"}) {
            const Result<Map> map = mapOf(sharedPath(QStringLiteral("data/maps/tiled/") + name));
            TW_VERIFY_OK(map);
            const Score score = scoreOf(*map, map->tileset.sets.first());
            qInfo("%s: %d of %d corners", name, score.right, score.all);
            QVERIFY2(score.share() >= 0.95, name);
        }
    }
};

TW_REGISTER_TEST(LabelSuggestionTest)

} // namespace tilewright

#include "label_suggestion_test.moc"
