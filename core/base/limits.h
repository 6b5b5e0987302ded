#pragma once

#include "core/base/result.h"

namespace tilewright::limits {

inline constexpr int mapSide = 16384;
inline constexpr int layers = 256;
inline constexpr int groupDepth = 32;
inline constexpr int terrains = 4096;
inline constexpr int tileSide = 1024;
inline constexpr int sheets = 255;
inline constexpr int sheetColumns = 512;
inline constexpr int sheetRows = 2048;
inline constexpr int frames = 64;
/// In one rule set; and for each of its rules, the choices and the tiles a side of each.
inline constexpr int rules = 20000;
inline constexpr int ruleChoices = 4096;
inline constexpr int ruleStampSide = 64;
inline constexpr int imageSide = 32767;
inline constexpr qint64 imagePixels = 64LL << 20;
/// Depth of arrays and objects in JSON, XML and Ruby Marshal.
inline constexpr int nesting = 256;
/// A file that is read whole, and the data that one compressed stream may expand to.
inline constexpr qint64 fileBytes = 2047LL << 20;

/// Each refuses a value outside its limit, naming `file`. Call them before taking memory.
[[nodiscard]] Result<void> checkMapSize(qint64 width, qint64 height, const QString& file = {});
[[nodiscard]] Result<void> checkTileSize(qint64 width, qint64 height, const QString& file = {});
[[nodiscard]] Result<void> checkLayerCount(qint64 count, const QString& file = {});
[[nodiscard]] Result<void> checkImageSize(qint64 width, qint64 height, const QString& file = {});

} // namespace tilewright::limits
