#pragma once

#include "app/fields/value_fields.h"
#include "core/edit/types/value_problems.h"

namespace tilewright {

/// The control for one custom value. That of a class edits the name of its type, and that of a
/// list tells its length; what is in them has rows of its own.
struct ValueControl {
    enum class Kind {
        Text,
        Lines,
        Int,
        Float,
        Bool,
        Color,
        File,
        Object,
        Class,
        Point,
        Path,
        Tile,
        Choice,
        Flags,
        Summary
    };
    /// Changes only what the control edits, so that the rest of a value is never touched.
    using Report = std::function<void(const std::function<void(Value&)>& change, EditStep)>;

    /// Without `picksOnCanvas`, as for a default, nothing is offered that needs a place on the map.
    static Kind kindFor(const Tileset& tileset, const ValueRow& row, bool picksOnCanvas);
    static ValueControl of(Kind kind, Shell& shell, const Report& report, bool picksOnCanvas);

    QWidget* widget = nullptr;
    std::function<void(const ValueRow&, const ValueChecker&)> display;
};

} // namespace tilewright
