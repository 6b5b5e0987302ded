#pragma once

#include "core/base/result.h"

#include <QJsonDocument>

namespace tilewright {

/// Parses a whole JSON text. It refuses one that is not UTF-8 or gives a member twice.
/// `file` is named in errors.
[[nodiscard]] Result<QJsonDocument> parseJson(const QByteArray& text, const QString& file);

/// The error for a text, JSON or XML, that a parser gave up on at byte `offset`.
/// A merge conflict is named as such, with the line of its marker.
[[nodiscard]] tl::unexpected<Error> syntaxFailure(QByteArrayView text, qsizetype offset,
                                                  const QString& cause, const QString& file);

} // namespace tilewright
