#pragma once

#include <QThread>

#include <deque>
#include <functional>
#include <future>

namespace tilewright::tiled {

/// Runs jobs on all cores a little ahead of the one who takes their results in order.
/// It holds back once those under way cover many cells, which bounds memory.
template <typename T>
class WorkAhead {
public:
    void add(qint64 cells, std::function<T()> job) { m_waiting.push_back({cells, std::move(job)}); }

    /// The result of the oldest job not yet taken.
    T take() {
        while (!m_waiting.empty() && hasRoomFor(m_waiting.front().cells)) {
            const qint64 cells = m_waiting.front().cells;
            const auto launch = cells < worthAThread ? std::launch::deferred : std::launch::async;
            m_running.push_back({cells, std::async(launch, std::move(m_waiting.front().job))});
            m_runningCells += cells;
            m_waiting.pop_front();
        }
        Running oldest = std::move(m_running.front());
        m_running.pop_front();
        m_runningCells -= oldest.cells;
        return oldest.result.get();
    }

private:
    static constexpr qint64 worthAThread = 16 << 10;
    static constexpr qint64 cellBudget = 8 << 20;

    struct Waiting {
        qint64 cells;
        std::function<T()> job;
    };
    struct Running {
        qint64 cells;
        std::future<T> result;
    };

    bool hasRoomFor(qint64 cells) const {
        return m_running.empty() ||
               (std::ssize(m_running) < m_threads && m_runningCells + cells <= cellBudget);
    }

    const int m_threads = QThread::idealThreadCount();
    std::deque<Waiting> m_waiting;
    std::deque<Running> m_running;
    qint64 m_runningCells = 0;
};

} // namespace tilewright::tiled
