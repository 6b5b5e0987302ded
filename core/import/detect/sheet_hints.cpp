#include "core/import/detect/sheet_hints.h"

#include "core/art/layout_table.h"

namespace tilewright {

const SheetLayout* SheetHints::layoutNamed(const QString& key) const {
    const auto own = std::ranges::find(ownLayouts, key, &SheetLayout::key);
    return own == ownLayouts.end() ? findLayout(key) : &*own;
}

} // namespace tilewright
