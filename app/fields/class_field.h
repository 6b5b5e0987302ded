#pragma once

#include "app/fields/value_fields.h"

namespace tilewright {

/// The name of a class, typed or taken from a menu of the map's own.
class ClassField : public TextField {
public:
    /// `commands` are the ids of actions for that menu. Without any, it waits for a first class.
    explicit ClassField(Shell& shell, const QStringList& commands = {});

    void display(const QString& value);
    void displayMixed();

private:
    void followTypes();
    void showMenu();

    Shell& m_shell;
    QStringList m_commands;
    QAction* m_opener;
};

} // namespace tilewright
