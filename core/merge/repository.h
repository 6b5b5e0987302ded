#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace tilewright {

/// A git repository, reached through the `git` on the PATH.
struct Repository {
    QString top;

    [[nodiscard]] static Result<Repository> around(const QString& folder);

    QString pathOf(const QString& name) const { return top + u'/' + name; }
    /// What it printed. It fails with git's own words.
    [[nodiscard]] Result<QByteArray> git(const QStringList& arguments) const;
    /// The first line of that.
    [[nodiscard]] Result<QString> ask(const QStringList& arguments) const;
};

} // namespace tilewright
