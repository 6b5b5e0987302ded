#include "app/fields/tile_field.h"
#include "app/types/type_pages.h"
#include "core/model/find_by_id.h"

namespace tilewright {
namespace {

class EnumPage : public NamedPage<EnumType> {
public:
    EnumPage(Shell& shell, const TypeChoice& choice) : NamedPage(shell, choice) {
        bindName(Tr::tr("Type name"),
                 [this](const QString& name) { return isTypeName(tileset(), name); });
        bindMember({}, new FlagField(Tr::tr("Several can be chosen at once")), &EnumType::isFlags);
        bindMember({}, new FlagField(Tr::tr("The game gets numbers, not names")),
                   &EnumType::isNumbered, Tr::tr("Choices count from 0, and flags are bits"));
    }

    std::optional<QString> present(const MapSession& /*session*/) override {
        const EnumType* type = choice().enumIn(tileset());
        if (!type)
            return std::nullopt;
        displayFields({*type});
        return type->name;
    }

private:
    std::pair<QList<EnumType>*, qsizetype> placeIn(Tileset& types) const override {
        return {&types.enums, choice().enumIndexIn(types)};
    }
};

class ChoicePage : public NamedPage<EnumChoice> {
public:
    ChoicePage(Shell& shell, const TypeChoice& choice) : NamedPage(shell, choice) {
        // Commas part the flags of a value.
        bindName(Tr::tr("Choice name"), [this](const QString& name) {
            return name.contains(u',') ||
                   findByName(this->choice().enumIn(tileset())->choices, name);
        });
        bindMember(Tr::tr("Colour"), new ColorField, &EnumChoice::color);
        bindMember(Tr::tr("Picture"), new TileField(shell), &EnumChoice::icon);
    }

    std::optional<QString> present(const MapSession& /*session*/) override {
        const EnumType* type = choice().enumIn(tileset());
        if (!type || choice().member < 0)
            return std::nullopt;
        displayFields({type->choices[choice().member]});
        return type->choices[choice().member].name;
    }

private:
    std::pair<QList<EnumChoice>*, qsizetype> placeIn(Tileset& types) const override {
        return {&types.enums[choice().enumIndexIn(types)].choices, choice().member};
    }
};

} // namespace

PropertyPage* newEnumPage(Shell& shell, const TypeChoice& choice) {
    return new EnumPage(shell, choice);
}

PropertyPage* newChoicePage(Shell& shell, const TypeChoice& choice) {
    return new ChoicePage(shell, choice);
}

} // namespace tilewright
