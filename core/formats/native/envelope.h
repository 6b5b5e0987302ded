#pragma once

#include "core/base/result.h"

#include <QByteArrayList>
#include <QJsonObject>

namespace tilewright::native {

/// The newest. A file gets the lowest version that holds it.
inline constexpr int formatVersion = 3;
inline constexpr const char* mapFormatName = "tilewright-map";
inline constexpr const char* tilesetFormatName = "tilewright-tileset";

/// The members that every file starts with.
QByteArrayList envelopeMembers(const char* formatName, int version);

/// The other members of a file of that format, unless its version is newer than ours.
[[nodiscard]] Result<QJsonObject> openEnvelope(const QByteArray& text, const char* formatName,
                                               const QString& file, int newest = formatVersion);

} // namespace tilewright::native
