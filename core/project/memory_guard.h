#pragma once

#include "core/base/result.h"
#include "core/base/tr.h"

#include <QException>

#include <new>

namespace tilewright {

/// Calls `work`, which returns a `Result`, and reports running out of memory as its error.
template <typename Work>
[[nodiscard]] auto guardMemory(Work work) -> decltype(work()) {
    try {
        try {
            return work();
        } catch (const QUnhandledException& fromWorkerThread) {
            std::rethrow_exception(fromWorkerThread.exception());
        }
    } catch (const std::bad_alloc&) {
        return fail(ErrorCode::TooLarge, Tr::tr("There is not enough memory for this."));
    }
}

} // namespace tilewright
