#pragma once

#include <QByteArrayList>

namespace tilewright {

/// From the first line that differs to the last, in whichever text has more of them.
inline QByteArrayList changedLines(const QByteArray& before, const QByteArray& after) {
    QByteArrayList former = before.split('\n');
    QByteArrayList lines = after.split('\n');
    while (!former.isEmpty() && !lines.isEmpty() && former.first() == lines.first()) {
        former.removeFirst();
        lines.removeFirst();
    }
    while (!former.isEmpty() && !lines.isEmpty() && former.last() == lines.last()) {
        former.removeLast();
        lines.removeLast();
    }
    return former.size() > lines.size() ? former : lines;
}

} // namespace tilewright
