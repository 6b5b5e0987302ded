#include "core/base/log.h"

namespace tilewright {

Q_LOGGING_CATEGORY(logJobs, "tilewright.jobs", QtWarningMsg)
Q_LOGGING_CATEGORY(logFiles, "tilewright.files", QtWarningMsg)

} // namespace tilewright
