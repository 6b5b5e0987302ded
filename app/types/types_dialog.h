#pragma once

#include "app/types/item_list.h"
#include "app/types/type_pages.h"

namespace tilewright {

/// Edits the types of the current map's tileset. Each change is an undo step at once.
class TypesDialog : public FormDialog {
    Q_OBJECT

public:
    TypesDialog(Shell& shell, const QString& firstType);
    ~TypesDialog() override;

    void editTypeName();
    void done(int result) override;

private:
    enum class NewType { Object, Enum, Flags, Class };

    const Tileset& tileset() const { return m_shell.session()->map().tileset; }
    void layOut();
    QWidget* makeWelcome();
    void connectLists();
    void refresh();
    void edit(const QString& label, const std::function<void(Tileset&)>& change);
    /// Calls `change(list, index)` on the list that has the chosen type, or the chosen member.
    void changeTypeList(const QString& label, auto change);
    void changeMemberList(const QString& label, auto change);

    void offerNewTypes(QToolButton* button);
    void addType(NewType kind);
    void duplicateType();
    void addMember(QToolButton* button);
    void removeMember();

    Shell& m_shell;
    TypeChoice m_choice;
    ItemList* m_types;
    ItemList* m_fields;
    ItemList* m_choices;
    QList<PropertyPage*> m_typePages;
    QList<PropertyPage*> m_memberPages;
    QWidget* m_welcome = nullptr;
    QWidget* m_editor = nullptr;
    QLabel* m_memberHeading;
    QLabel* m_memberHint;
    QLabel* m_home;
};

} // namespace tilewright
