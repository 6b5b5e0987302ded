#pragma once

#include <QSet>

#include <algorithm>

namespace tilewright::tiled {

/// Keeps the ids that a file gives, and finds others where they are missing or repeated.
class IdPool {
public:
    /// Ids below `next` that are not in the file were removed, and references may still name them.
    explicit IdPool(int next) : m_next(std::clamp(next, 1, 1 << 30)) {}

    /// 0 if the id cannot be kept.
    int claim(int id) {
        if (id < 1 || m_taken.contains(id))
            return 0;
        m_taken.insert(id);
        return id;
    }
    int fresh() {
        while (m_taken.contains(m_next))
            ++m_next;
        return m_next++;
    }

private:
    QSet<int> m_taken;
    int m_next;
};

} // namespace tilewright::tiled
