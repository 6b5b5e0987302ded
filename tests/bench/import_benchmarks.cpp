#include "core/art/sheet_image.h"
#include "core/import/pack/sheet_contents.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/pack_art.h"

namespace tilewright {
namespace {

/// 2048x2048 pixels of terrains and props in 16 px tiles, each copy in colours of its own.
QImage denseAtlas() {
    const QImage part = mixedAtlas().scaled(mixedAtlas().size() / 2);
    QImage atlas = blankImage({2048, 2048});
    for (int copy = 0, y = 0; y + part.height() <= atlas.height(); y += part.height()) {
        for (int x = 0; x + part.width() <= atlas.width(); x += part.width(), ++copy) {
            for (int pixel = 0; pixel < part.width() * part.height(); ++pixel) {
                const QPoint at(pixel % part.width(), pixel / part.width());
                if (const QRgb color = part.pixel(at); qAlpha(color) > 0)
                    atlas.setPixel(at + QPoint(x, y), color ^ (copy * 0x3b5d71 & 0x7f7f7f));
            }
        }
    }
    return atlas;
}

void examineAtlas(benchmark::State& state) {
    const QImage atlas = denseAtlas();
    Stopwatch watch;
    while (state.KeepRunning()) {
        Task task;
        watch.time([&] {
            const SheetContents contents =
                SheetContents::of(surveyImage(atlas, {}, task).value(), atlas);
            state.counters["terrains"] = static_cast<double>(contents.survey.terrains.size());
            state.counters["things"] = static_cast<double>(contents.things.size());
        });
    }
    watch.report(state);
}
BENCHMARK(examineAtlas)->Iterations(3);

} // namespace
} // namespace tilewright
