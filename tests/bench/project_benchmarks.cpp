#include "core/project/maps/project_export.h"
#include "core/starter/starter_art.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/mixed_ground.h"
#include "tests/support/world_samples.h"

namespace tilewright {
namespace {

/// A world of 40x25 maps of 32x32 cells that share a tileset.
const ScratchFolder& thousandMaps() {
    static const ScratchFolder folder;
    if (!folder.names().isEmpty())
        return folder;
    Map map = starterMap({32, 32});
    map.tileset.file = folder.path("game.twtiles");
    QList<std::pair<Map, CellPos>> maps;
    for (int index = 0; index < 1000; ++index) {
        paintMixedGround(map, index);
        maps.append({map, {index % 40 * 32, index / 40 * 32}});
    }
    saveWorld(folder, maps);
    return folder;
}

void openProject(benchmark::State& state) {
    const QString path = thousandMaps().path("game.twproject");
    Stopwatch watch;
    Task task;
    while (state.KeepRunning()) {
        watch.time([&] {
            ProjectStore store(loadProject(path, task).value());
            store.measureChangedMaps(task);
            state.counters["mapsRead"] = store.readCount();
        });
    }
    watch.report(state);
}
BENCHMARK(openProject)->Iterations(11);

/// Each export starts afresh, as the command line's does. The edit is in the middle of a map.
void exportProjectAgain(benchmark::State& state) {
    const ScratchFolder& folder = thousandMaps();
    const ScratchFolder out;
    Task task;
    const auto exportAll = [&] {
        ProjectStore store(loadProject(folder.path("game.twproject"), task).value());
        require(exportProject(store, {out.path("game.world")}, task));
        state.counters["mapsRead"] = store.readCount();
    };
    Stopwatch whole;
    whole.time(exportAll);
    state.counters["whole"] = whole.percentile(50);
    Stopwatch watch;
    for (int round = 0; state.KeepRunning(); ++round) {
        require(changeMapFile(folder.path("500.twmap"), task, [&](Map& map) -> Result<void> {
            paintCells(map, map.layers[0].id, CellSet(CellPos{10 + round, 16}), {});
            return {};
        }));
        watch.time(exportAll);
    }
    watch.report(state);
}
BENCHMARK(exportProjectAgain)->Iterations(5);

} // namespace
} // namespace tilewright
