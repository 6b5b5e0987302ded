#pragma once

#include "core/art/sheet_layout.h"

namespace tilewright {

inline constexpr QLatin1String layoutFileSuffix(".twlayout");

/// Reads a layout of a person's own. Its key is the file's name, so it hides no built-in one.
[[nodiscard]] Result<SheetLayout> readLayoutFile(const QString& path);

/// The layouts in a folder, by name. A file that cannot be read is added to `problems`.
QList<SheetLayout> readLayoutFolder(const QString& folder, QList<Error>& problems);

/// Saves a layout in a folder, which is made if need be, replacing one of the same name.
/// Gives it back as reading will.
[[nodiscard]] Result<SheetLayout> saveLayout(const SheetLayout& layout, const QString& folder);

} // namespace tilewright
