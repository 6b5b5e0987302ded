#pragma once

#include "core/base/result.h"

#include <exception>

namespace tilewright {

/// Running out of memory is a plain refusal. Anything else is a fault of ours, and is logged.
Error errorOf(const std::exception_ptr& exception, const QString& file);

/// Calls `work`, which returns a `Result`, and turns any exception into an error that names `file`.
template <typename Work>
[[nodiscard]] auto catchExceptions(Work work, const QString& file = {}) -> decltype(work()) {
    try {
        return work();
    } catch (...) {
        return tl::make_unexpected(errorOf(std::current_exception(), file));
    }
}

} // namespace tilewright
