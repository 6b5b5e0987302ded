#include "core/model/properties.h"

#include <array>

namespace tilewright {

Value Value::blank(ValueKind kind) {
    static const std::array<Data, std::variant_size_v<Data>> blanks{
        QString(),   qint64{0},    0.0,         false,     ColorValue(), FileValue(),
        ObjectRef(), Properties(), ValueList(), QPointF(), Cell(),       std::monostate()};
    return {blanks[static_cast<std::size_t>(kind)]};
}

bool Value::operator==(const Value& other) const {
    if (typeName != other.typeName)
        return false;
    if (as<Properties>() && other.as<Properties>())
        return std::ranges::is_permutation(*as<Properties>(), *other.as<Properties>());
    return data == other.data;
}

const Value* valueNamed(const Properties& properties, const QString& name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &found->value;
}

Value* editValueNamed(Properties& properties, const QString& name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &found->value;
}

} // namespace tilewright
