#pragma once

#include <QLoggingCategory>

// Below warnings they are silent, unless QT_LOGGING_RULES has "tilewright.*=true".

namespace tilewright {

/// Background work: its start, its end and its exceptions.
Q_DECLARE_LOGGING_CATEGORY(logJobs)
/// Files that are replaced, kept or waited for.
Q_DECLARE_LOGGING_CATEGORY(logFiles)

} // namespace tilewright
