#include "core/base/task.h"

#include "core/base/tr.h"

namespace tilewright {

Result<void> Task::advance(double fraction) {
    m_fraction = fraction;
    if (m_cancelled)
        return fail(ErrorCode::Cancelled, Tr::tr("Cancelled."));
    return {};
}

void Task::warn(const QString& text) {
    const std::scoped_lock lock(m_mutex);
    if (!m_warnings.contains(text))
        m_warnings.append(text);
}

QStringList Task::warnings() const {
    const std::scoped_lock lock(m_mutex);
    return m_warnings;
}

} // namespace tilewright
