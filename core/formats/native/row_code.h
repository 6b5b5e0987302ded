#pragma once

#include "core/model/cell.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tilewright::native {

/// A cell as a file holds it. A terrain's shape is left out wherever the rules give it.
struct StoredCell {
    Cell cell;
    bool hasShape = false;

    bool operator==(const StoredCell&) const = default;
};

struct CellRun {
    StoredCell stored;
    int length = 1;
};

/// "." is empty, "3" terrain 3, "3:46" that terrain in shape 46, "3!46" the same pinned, and
/// "0/5/2hv" the tile of sheet 0 at column 5, row 2, with its flips.
void appendCell(std::string& text, StoredCell stored);

/// Appends runs such as ".*4 3*12 0", leaving out the empty cells that end a row.
/// `ruled` is the same row as the rules would shape it.
void appendRow(std::string& text, std::span<const Cell> row, std::span<const Cell> ruled);

/// Takes one run, and the spaces after it, off the front of `text`.
/// Gives nothing, and leaves `text` as it was, if that is malformed.
std::optional<CellRun> takeRun(std::string_view& text);

} // namespace tilewright::native
