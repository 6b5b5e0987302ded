#pragma once

#include "core/formats/ldtk/project_file.h"

namespace tilewright::ldtk {

/// The text of `changed`. What it shares with `original` keeps its bytes, and the rest is laid out
/// as LDtk does, so that version control shows little but the edit.
QByteArray rewrittenText(const JsonFile& original, const QJsonObject& changed);

} // namespace tilewright::ldtk
