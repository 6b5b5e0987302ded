#pragma once

#include <QDir>

#include <optional>

namespace tilewright {

/// Those of `paths` whose names occur in the file. If it cannot be read, that is not known.
std::optional<QStringList> namedIn(const QString& file, QStringList paths);
/// Takes out of `paths` those that any map, tileset or export in the folder names.
void keepWhatOthersName(QStringList& paths, const QDir& folder);

} // namespace tilewright
