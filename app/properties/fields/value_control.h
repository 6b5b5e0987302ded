#pragma once

#include "app/properties/fields/value_fields.h"

namespace tilewright {

QString valueKindName(ValueKind kind);

/// The control for one custom value. That of a class edits the name of its type, and that of a
/// list tells its length; what is in them has rows of its own.
struct ValueControl {
    /// Changes only what the control edits, so that the rest of a value is never touched.
    using Report = std::function<void(const std::function<void(Value&)>& change, EditStep)>;

    static ValueControl of(ValueKind kind, Shell& shell, const Report& report);

    QWidget* widget = nullptr;
    std::function<void(const Value&)> display;
};

} // namespace tilewright
