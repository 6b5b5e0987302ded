#pragma once

#include "app/fields/property_page.h"
#include "core/edit/types/type_edits.h"

namespace tilewright {

/// What is being edited. -1 stands for none.
struct TypeChoice {
    /// Counted through the classes and then the enumerations.
    int type = -1;
    /// Its field or choice.
    int member = -1;

    const ClassType* classIn(const Tileset& tileset) const {
        return type >= 0 && type < tileset.classes.size() ? &tileset.classes[type] : nullptr;
    }
    qsizetype enumIndexIn(const Tileset& tileset) const { return type - tileset.classes.size(); }
    const EnumType* enumIn(const Tileset& tileset) const {
        const qsizetype index = enumIndexIn(tileset);
        return index >= 0 && index < tileset.enums.size() ? &tileset.enums[index] : nullptr;
    }
};

/// The page of a type, a field or a choice: one of a list of things with names.
template <typename Named>
class NamedPage : public SubjectPage<Named> {
public:
    NamedPage(Shell& shell, const TypeChoice& choice)
        : SubjectPage<Named>(shell), m_choice(choice) {
        this->form()->setContentsMargins({});
        this->form()->setVerticalSpacing(5);
    }

protected:
    const TypeChoice& choice() const { return m_choice; }
    const Tileset& tileset() const { return this->session().map().tileset; }

    /// The list that holds the subject, and its place there.
    virtual std::pair<QList<Named>*, qsizetype> placeIn(Tileset& tileset) const = 0;

    void bindName(const QString& label, const std::function<bool(const QString&)>& isTaken) {
        auto* field = new TextField([this, isTaken](const QString& name) {
            if (!hasSubject())
                return false;
            Tileset copy = tileset();
            const auto [siblings, index] = placeIn(copy);
            return TextField::isName(name) && (name == siblings->at(index).name || !isTaken(name));
        });
        field->reportOnlyWhenDone();
        this->bindMember(Tr::tr("Name"), field, &Named::name);
        field->setAccessibleName(label);
        this->setFocusProxy(field);
    }

    void apply(const QString& label, const std::function<void(Named&)>& change,
               EditStep step) override {
        if (!hasSubject())
            return;
        const auto changeIt = [&](Tileset& types) {
            const auto [siblings, index] = placeIn(types);
            changeAmong(*siblings, index, change);
        };
        this->editMap(label, [&](Map& map) { changeTypes(map, changeIt); }, step);
    }

private:
    /// A control may still report after an undo has taken away what it showed.
    bool hasSubject() const {
        const ClassType* type = m_choice.classIn(tileset());
        const EnumType* choices = m_choice.enumIn(tileset());
        if constexpr (std::is_same_v<Named, ClassType>)
            return type != nullptr;
        else if constexpr (std::is_same_v<Named, EnumType>)
            return choices != nullptr;
        else if constexpr (std::is_same_v<Named, FieldType>)
            return type && m_choice.member >= 0 && m_choice.member < type->fields.size();
        else
            return choices && m_choice.member >= 0 && m_choice.member < choices->choices.size();
    }

    const TypeChoice& m_choice;
};

// `choice` must outlive each. Its focus proxy is the field of the name.

PropertyPage* newClassPage(Shell& shell, const TypeChoice& choice);
PropertyPage* newFieldPage(Shell& shell, const TypeChoice& choice);
PropertyPage* newEnumPage(Shell& shell, const TypeChoice& choice);
PropertyPage* newChoicePage(Shell& shell, const TypeChoice& choice);

/// Offers the kinds that a field can have, and gives the change that makes it so.
void popUpFieldKinds(QWidget& button, const Tileset& tileset,
                     const std::function<void(const std::function<void(FieldType&)>&)>& chosen);

} // namespace tilewright
