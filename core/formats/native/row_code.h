#pragma once

#include "core/model/cell.h"

#include <optional>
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

/// "." is empty, "3" terrain 3, "3:46" that terrain in shape 46, "3!46" the same pinned,
/// "3~2" that terrain with a chosen variant, and
/// "0/5/2hv" the tile of sheet 0 at column 5, row 2, with its flips.
void appendCell(std::string& text, StoredCell stored);

/// Spells a row as runs such as ".*4 3*12 0", leaving out the empty cells that end it.
class RunWriter {
public:
    explicit RunWriter(std::string& text) : m_text(text), m_start(text.size()) {}

    void add(StoredCell stored, int count) {
        if (stored != m_run.stored) {
            appendRun();
            m_run = {stored, 0};
        }
        m_run.length += count;
    }
    void finish() {
        if (!m_run.stored.cell.isEmpty())
            appendRun();
    }

private:
    void appendRun();

    std::string& m_text;
    std::size_t m_start;
    CellRun m_run{{}, 0};
};

/// Takes one run, and the spaces after it, off the front of `text`.
/// Gives nothing, and leaves `text` as it was, if that is malformed.
std::optional<CellRun> takeRun(std::string_view& text);

} // namespace tilewright::native
