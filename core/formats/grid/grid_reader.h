#pragma once

#include "core/base/result.h"
#include "core/formats/grid/cell_pattern.h"

#include <QImage>

namespace tilewright {

/// Reads a row a line: `#` or `1` for terrain and `.` or `0` for none, side by side or separated by
/// commas, semicolons, tabs or spaces. `file` is named in errors.
[[nodiscard]] Result<CellPattern> parseGridText(const QByteArray& text, const QString& file);

/// One cell a pixel. Dark, opaque pixels are terrain.
[[nodiscard]] Result<CellPattern> patternOfImage(const QImage& image, const QString& file);

/// Reads a picture if the file's extension is that of one, and text otherwise.
[[nodiscard]] Result<CellPattern> readGrid(const QString& path);

} // namespace tilewright
