#pragma once

#include "core/base/task.h"

#include <future>

namespace tilewright {

/// While it lives, shows a slow task's progress on standard error, if that is a terminal.
class ProgressMeter {
public:
    explicit ProgressMeter(const Task& task);
    ~ProgressMeter();

private:
    std::promise<void> m_finished;
    std::future<void> m_drawing;
};

} // namespace tilewright
