#include "app/cli/progress_meter.h"

#include "app/cli/console.h"

namespace tilewright {
namespace {

void drawProgress(const Task& task, std::future<void> finished) {
    constexpr std::chrono::milliseconds interval{250};
    bool drawn = false;
    while (finished.wait_for(interval) == std::future_status::timeout) {
        if (const double fraction = task.fraction(); fraction > 0) {
            // The cursor goes back to the margin, so that a result overwrites the figure.
            std::fprintf(stderr, "%3d%%\r", qRound(fraction * 100));
            drawn = true;
        }
    }
    if (drawn)
        std::fputs("    \r", stderr);
}

} // namespace

ProgressMeter::ProgressMeter(const Task& task) {
    if (isTerminal(stderr))
        m_drawing =
            std::async(std::launch::async, drawProgress, std::cref(task), m_finished.get_future());
}

ProgressMeter::~ProgressMeter() {
    m_finished.set_value();
}

} // namespace tilewright
