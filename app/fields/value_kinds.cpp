#include "app/fields/value_kinds.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/base/tr.h"
#include "core/edit/types/value_conversion.h"

namespace tilewright {

QString kindTitle(const Value& value, const std::optional<Value>& item) {
    if (item && value.as<ValueList>())
        return Tr::tr("List: %1").arg(kindTitle(*item));
    if (!value.typeName.isEmpty())
        return value.typeName;
    const QStringList names{Tr::tr("Text"),      Tr::tr("Whole number"), Tr::tr("Decimal number"),
                            Tr::tr("Yes or no"), Tr::tr("Colour"),       Tr::tr("File"),
                            Tr::tr("Object"),    Tr::tr("Class"),        Tr::tr("List"),
                            Tr::tr("Point"),     Tr::tr("Tile"),         Tr::tr("No value")};
    return names[static_cast<int>(value.kind())];
}

void addKindsTo(QMenu& menu, const Tileset& tileset,
                const std::function<void(const Value&)>& chosen) {
    const auto offer = [&](const QIcon& icon, const Value& blank) {
        menu.addAction(icon, withoutMnemonics(kindTitle(blank)), &menu,
                       [chosen, blank] { chosen(blank); });
    };
    for (int kind = 0; kind < static_cast<int>(ValueKind::Null); ++kind)
        offer({}, Value::blank(static_cast<ValueKind>(kind)));
    menu.addSeparator();
    for (const EnumType& type : tileset.enums)
        offer(themedIcon(type.isFlags ? "type-flags" : "type-enum"),
              blankOfType(tileset, type.name));
    // An object is referred to, and not held.
    for (const ClassType& type : tileset.classes) {
        if (!type.object)
            offer(themedIcon("type-class"), blankOfType(tileset, type.name));
    }
}

} // namespace tilewright
