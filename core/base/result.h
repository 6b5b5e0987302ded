#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace tilewright {

enum class ErrorCode { Io, Malformed, Unsupported, TooLarge, InvalidArgument, Cancelled, Internal };

/// An expected failure. The message says what happened and what to do; `text()` adds the place.
struct Error {
    ErrorCode code = ErrorCode::Malformed;
    QString message;
    QString file;
    int line = 0;

    /// "water.png: cause" or "level.twmap, line 12: cause".
    QString text() const;
};

template <typename T>
using Result = tl::expected<T, Error>;

[[nodiscard]] tl::unexpected<Error> fail(ErrorCode code, QString message, QString file = {},
                                         int line = 0);

} // namespace tilewright

#define TW_JOIN_TOKENS(a, b) a##b
#define TW_JOIN(a, b) TW_JOIN_TOKENS(a, b)

/// Returns the error of a failed `Result` from the calling function.
#define TW_TRY(expression)                                                                         \
    do {                                                                                           \
        if (auto tried = (expression); !tried)                                                     \
            return tl::make_unexpected(std::move(tried).error());                                  \
    } while (false)

// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration
/// As `TW_TRY`, and otherwise assigns the value: `TW_ASSIGN(const Map map, readMap(path, task));`
#define TW_ASSIGN(target, expression)                                                              \
    auto TW_JOIN(tried, __LINE__) = (expression);                                                  \
    if (!TW_JOIN(tried, __LINE__))                                                                 \
        return tl::make_unexpected(std::move(TW_JOIN(tried, __LINE__)).error());                   \
    target = *std::move(TW_JOIN(tried, __LINE__))
// NOLINTEND(bugprone-macro-parentheses)
