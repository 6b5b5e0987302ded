#include "app/canvas/map_canvas.h"
#include "core/edit/cells/painting.h"
#include "core/edit/map/rule_changes.h"
#include "core/starter/starter_art.h"
#include "tests/bench/bench_maps.h"
#include "tests/bench/stopwatch.h"
#include "tests/gui/support/editor_fixture.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPainter>
#include <QRandomGenerator>

namespace tilewright {
namespace {

constexpr QSize screenSize{1920, 1080};

/// The real window, with all its panels, around a canvas of `screenSize`.
class BenchEditor : public EditorFixture {
public:
    explicit BenchEditor(const Map& map) : EditorFixture(map) {
        canvas().setFixedSize(screenSize);
        window().resize(screenSize + QSize(500, 200));
        session().setCurrentTerrain(starter::dirt);
        settle();
    }

    Viewport& viewport() { return session().viewport(); }
    MapCanvas& mapCanvas() { return *window().findChild<MapCanvas*>(); }

    /// Paints what is waiting to be painted, once.
    void frame() { QApplication::sendPostedEvents(&window(), QEvent::UpdateRequest); }

    void settle() {
        do {
            QApplication::processEvents();
            frame();
        } while (!mapCanvas().isSettled());
    }

    void click(QPoint point) {
        QTest::mousePress(&canvas(), Qt::LeftButton, {}, point, 0);
        QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, point, 0);
    }
};

/// Adds the counter `blit`: the median time of a plain full-window copy, at this moment.
void measureBlit(benchmark::State& state) {
    QImage source(screenSize, QImage::Format_RGB32);
    QImage target(screenSize, QImage::Format_RGB32);
    source.fill(Qt::darkGreen);
    Stopwatch watch;
    for (int round = 0; round < 100; ++round)
        watch.time([&] { QPainter(&target).drawImage(0, 0, source); });
    state.counters["blit"] = watch.percentile(50);
}

void dab(benchmark::State& state, Scenery scenery) {
    const int side = static_cast<int>(state.range(0));
    BenchEditor editor(benchMap(scenery, side));
    if (scenery == Scenery::Ruled)
        editor.session().setCurrentLayer(editor.map().layers.first().id);
    editor.viewport().setZoom(1);
    editor.settle();
    Stopwatch watch;
    for (int step = 0; state.KeepRunning(); ++step) {
        const QPoint point(100 + step % 50 * 32, 100 + step / 50 * 64);
        watch.time([&] {
            editor.click(point);
            editor.frame();
        });
    }
    watch.report(state);
    if (editor.document().history().count() <= state.iterations())
        state.SkipWithError("Not every dab was an undo step");
}
BENCHMARK_CAPTURE(dab, layers, Scenery::Islands)->Arg(64)->Arg(16384)->Iterations(500);
BENCHMARK_CAPTURE(dab, landscape, Scenery::Landscape)->Arg(64)->Iterations(500);
BENCHMARK_CAPTURE(dab, rules, Scenery::Ruled)->Arg(64)->Arg(4096)->Iterations(500);

enum class Motion { Pan, Zoom, Paint };

/// From 800% down by the editor's own steps; the last is the whole map. Each run starts with no
/// page cached for its zoom.
void framesOf(benchmark::State& state, Motion motion, const Map& map) {
    BenchEditor editor(map);
    Viewport& viewport = editor.viewport();
    const double whole = viewport.zoom();
    viewport.setZoom(8);
    const double zoom = std::max(whole, viewport.steppedZoom(-static_cast<int>(state.range(1))));
    viewport.setZoom(zoom);
    const QPoint centre = editor.canvas().rect().center();
    if (motion == Motion::Paint)
        QTest::mousePress(&editor.canvas(), Qt::LeftButton, {}, centre, 0);
    Stopwatch watch;
    for (int step = 0; state.KeepRunning(); ++step) {
        const QPointF round(std::cos(step / 25.0), std::sin(step / 25.0));
        watch.time([&] {
            if (motion == Motion::Pan)
                viewport.panBy(round * 45);
            else if (motion == Motion::Zoom)
                viewport.zoomAbout(zoom * std::exp2(std::sin(step / 5.0) / 2),
                                   centre + round * 400);
            else
                user::moveMouse(editor.canvas(), (centre + round * (100 + step)).toPoint(),
                                Qt::LeftButton);
            editor.frame();
        });
        QApplication::processEvents();
    }
    QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {}, centre, 0);
    watch.report(state);
    measureBlit(state);
    state.counters["zoom"] = zoom;
}
void frames(benchmark::State& state, Motion motion) {
    framesOf(state, motion, benchMap(static_cast<Scenery>(state.range(0)), 4096));
}
const std::vector<std::vector<std::int64_t>> everyZoom{{0, 1},
                                                       benchmark::CreateDenseRange(0, 20, 1)};
BENCHMARK_CAPTURE(frames, pan, Motion::Pan)->ArgsProduct(everyZoom)->Iterations(300);
BENCHMARK_CAPTURE(frames, zoom, Motion::Zoom)->ArgsProduct(everyZoom)->Iterations(300);
BENCHMARK_CAPTURE(frames, paint, Motion::Paint)->ArgsProduct(everyZoom)->Iterations(300);

/// The islands on each kind of grid, with cells of the same area.
void gridFrames(benchmark::State& state, Motion motion) {
    const auto kind = static_cast<GridKind>(state.range(0));
    Map map = benchMap(Scenery::Islands, 4096);
    map.tileSize = kind == GridKind::Hexagonal ? QSize(34, 40)
                   : kind == GridKind::Square  ? map.tileSize
                                               : QSize(64, 32);
    setGrid(map, map.tileSize, GridShape::usual(kind, map.tileSize));
    framesOf(state, motion, map);
}
const std::vector<std::vector<std::int64_t>> everyGrid{{0, 1, 2, 3},
                                                       benchmark::CreateDenseRange(0, 20, 2)};
BENCHMARK_CAPTURE(gridFrames, pan, Motion::Pan)->ArgsProduct(everyGrid)->Iterations(300);
BENCHMARK_CAPTURE(gridFrames, zoom, Motion::Zoom)->ArgsProduct(everyGrid)->Iterations(300);
BENCHMARK_CAPTURE(gridFrames, paint, Motion::Paint)->ArgsProduct(everyGrid)->Iterations(300);

/// Each layer moves at a speed of its own, so every frame is put together anew.
void panParallax(benchmark::State& state) {
    Map map = benchMap(Scenery::Islands, 1024);
    for (int index = 0; index < map.layers.size(); ++index)
        map.layers[index].parallax = QPointF(0.25, 0.25) * (index + 1);
    BenchEditor editor(map);
    editor.viewport().setZoom(1);
    editor.settle();
    Stopwatch watch;
    for (int step = 0; state.KeepRunning(); ++step) {
        watch.time([&] {
            editor.viewport().panBy(QPointF(std::cos(step / 25.0), std::sin(step / 25.0)) * 45);
            editor.frame();
        });
        QApplication::processEvents();
    }
    watch.report(state);
}
BENCHMARK(panParallax)->Iterations(300);

enum class ObjectWork { PanAndClick, CopyAndDelete };

void manyObjects(benchmark::State& state, ObjectWork work) {
    Map map = benchMap(Scenery::Islands, 1024);
    QRandomGenerator random(3);
    ObjectLayer things;
    for (int id = 1; id <= state.range(0); ++id)
        things.objects.append({.id = ObjectId{id},
                               .shape = ObjectShape::Rectangle,
                               .position = QPointF(random.bounded(32768), random.bounded(32768)),
                               .size = {32, 32}});
    map.layers.append({.id = map.unusedLayerId(), .content = things});
    BenchEditor editor(map);
    editor.viewport().setZoom(1);
    editor.press("V");
    editor.settle();
    Stopwatch watch;
    while (state.KeepRunning()) {
        watch.time([&] {
            if (work == ObjectWork::PanAndClick) {
                editor.viewport().panBy({30, 10});
                editor.click(editor.canvas().rect().center());
            } else {
                for (const char* action : {"select.all", "edit.duplicate", "edit.delete"})
                    editor.trigger(action);
            }
            editor.frame();
        });
    }
    watch.report(state);
}
BENCHMARK_CAPTURE(manyObjects, click, ObjectWork::PanAndClick)->Arg(100'000)->Iterations(300);
BENCHMARK_CAPTURE(manyObjects, copy, ObjectWork::CopyAndDelete)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Iterations(3);

/// The fill tool floods the sea beneath three layers of islands, with the whole map in view.
void fillUntilDrawn(benchmark::State& state) {
    BenchEditor editor(benchMap(Scenery::Islands, 1024));
    editor.session().setCurrentLayer(editor.map().layers.first().id);
    editor.press("F");
    Stopwatch watch;
    while (state.KeepRunning()) {
        watch.time([&] {
            editor.click(editor.canvas().rect().center());
            editor.shell().waitForJobs();
            editor.settle();
        });
        if (!editor.cellAt({1023, 1023}).holds(starter::dirt))
            state.SkipWithError("The fill did not happen");
        editor.document().undo();
        editor.settle();
    }
    watch.report(state);
    measureBlit(state);
}
BENCHMARK(fillUntilDrawn)->Iterations(21);

/// The longest that the window leaves an event waiting during each long piece of work.
void longestWait(benchmark::State& state) {
    BenchEditor editor(benchMap(Scenery::Islands, static_cast<int>(state.range(0))));
    editor.session().setCurrentLayer(editor.map().layers[1].id);
    const auto measure = [&](const char* name, const std::function<void()>& work) {
        QElapsedTimer since;
        qint64 longest = 0;
        const auto tick = [&] { longest = std::max(longest, since.restart()); };
        QTimer ticks;
        QObject::connect(&ticks, &QTimer::timeout, tick);
        ticks.start(1);
        since.start();
        work();
        editor.waitForJobs();
        editor.settle();
        tick();
        state.counters[name] = double(longest);
    };
    while (state.KeepRunning()) {
        editor.press("F");
        measure("fill", [&] { editor.click(editor.canvas().rect().center()); });
        for (const char* id :
             {"edit.undo", "select.all", "edit.flipHorizontally", "edit.cut", "edit.pasteInPlace"})
            measure(id, [&] { editor.trigger(id); });
        editor.session().setFile({editor.path("map.twmap"), "twmap"});
        measure("save", [&] { editor.trigger("file.save"); });
        editor.answerDialog([](QDialog& dialog) { dialog.accept(); });
        measure("export", [&] { editor.trigger("file.exportAs"); });
        measure("open", [&] { editor.shell().openFile(editor.map().exports.at(0).path); });
    }
}
BENCHMARK(longestWait)->Arg(4096)->Iterations(1);

void manyStrokes(benchmark::State& state) {
    constexpr double mebibyte = 1 << 20;
    BenchEditor editor(benchMap(Scenery::Islands, 4096));
    editor.viewport().setZoom(1);
    QRandomGenerator random(1);
    std::size_t mostHistory = 0;
    std::size_t mostPages = 0;
    for (int step = 0; state.KeepRunning(); ++step) {
        if (step % 200 == 0) {
            editor.viewport().setCentre(QPoint(random.bounded(131072), random.bounded(131072)));
            editor.settle();
        }
        editor.click({random.bounded(screenSize.width()), random.bounded(screenSize.height())});
        if (step % 20 == 0)
            editor.frame();
        mostHistory = std::max(mostHistory, editor.document().history().bytes());
        mostPages = std::max(mostPages, editor.mapCanvas().cachedBytes());
    }
    state.counters["history"] = double(mostHistory) / mebibyte;
    state.counters["historyCap"] = History::defaultByteLimit / mebibyte;
    state.counters["pages"] = double(mostPages) / mebibyte;
    state.counters["pagesCap"] = PageCache::defaultByteLimit / mebibyte;
}
BENCHMARK(manyStrokes)->Iterations(100'000);

} // namespace
} // namespace tilewright
