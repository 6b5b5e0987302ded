#include "core/base/exceptions.h"
#include "core/formats/registry.h"
#include "tests/bench/bench_maps.h"

#include <QApplication>

#include <benchmark/benchmark.h>

using namespace tilewright;

/// Takes Google Benchmark's options, or `write-map SIDE FILE` to save the islands that they use.
int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments();
        arguments.size() == 4 && arguments[1] == "write-map") {
        Task task;
        const auto write = [&] {
            return writeMap(benchMap(Scenery::Islands, arguments[2].toInt()), arguments[3], task);
        };
        return catchExceptions(write) ? 0 : 1;
    }
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
