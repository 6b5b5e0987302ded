#pragma once

#include "core/base/task.h"

namespace tilewright {

/// One stage of a task. It counts from 0 to 1, and moves the task through its own share.
class TaskPart {
public:
    TaskPart(Task& task) : m_task(&task) {} // NOLINT(google-explicit-constructor): the whole task

    TaskPart part(double from, double to) const {
        TaskPart inner = *this;
        inner.m_start += from * m_share;
        inner.m_share *= to - from;
        return inner;
    }

    /// Fails once the task is cancelled.
    [[nodiscard]] Result<void> advance(qint64 done, qint64 total) const {
        const double fraction = total > 0 ? double(done) / double(total) : 1;
        return m_task->advance(m_start + m_share * fraction);
    }

private:
    Task* m_task;
    double m_start = 0;
    double m_share = 1;
};

} // namespace tilewright
