#pragma once

#include <QPointer>
#include <QString>

#include <functional>

namespace tilewright {

/// Information fades after a few seconds; warnings and errors stay until they are closed.
enum class NoticeKind { Info, Warning, Error };

/// A message over the canvas that does not interrupt. Repeating one shows it only once.
struct Notice {
    NoticeKind kind = NoticeKind::Info;
    /// Plain text.
    QString text{};
    /// An optional button, which also closes the notice.
    QString actionText{};
    std::function<void()> action{};
    /// A notice replaces any other with the same key, and can be withdrawn by it.
    QString key{};
    /// The `MapSession` that it is about, if any. It shows only in that tab, and closes with it.
    QPointer<QObject> session{};
};

} // namespace tilewright
