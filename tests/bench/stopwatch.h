#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace tilewright {

/// Times pieces of work one by one, so that percentiles can be taken.
class Stopwatch {
public:
    template <typename Work>
    void time(Work work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        m_milliseconds.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
    }

    /// Adds the counters `median` and `p99`, in milliseconds.
    void report(benchmark::State& state) {
        std::ranges::sort(m_milliseconds);
        state.counters["median"] = m_milliseconds[m_milliseconds.size() / 2];
        state.counters["p99"] = m_milliseconds[m_milliseconds.size() * 99 / 100];
    }

private:
    std::vector<double> m_milliseconds;
};

} // namespace tilewright
