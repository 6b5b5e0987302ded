#pragma once

#include "app/state/shell.h"

class QMenuBar;

namespace tilewright {

/// Every command: its place in the menus, its keys, its tooltip and when it is enabled.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    ActionRegistry(QWidget& window, QMenuBar& menuBar, const Workspace& workspace,
                   const Preferences& preferences);

    QAction* add(const ActionSpec& spec);
    QMenu* addSubmenu(const SubmenuSpec& spec);
    QAction* find(const QString& id) const;
    QList<ListedAction> commands() const;

    /// Puts the entries in their menus. From then on, each newcomer is placed at once.
    void fillMenus();

private:
    void refresh();
    QMenu* menuOf(const ActionSpec& spec) const;
    void fill(QMenu& menu);
    void bindKeys(const ListedAction& command);
    void enable(const ListedAction& command) const;

    QWidget& m_window;
    const Workspace& m_workspace;
    const Preferences& m_preferences;
    QList<ListedAction> m_commands;
    /// Each submenu's own entry in its parent.
    QList<ListedAction> m_submenuEntries;
    QMap<Menu, QMenu*> m_menus;
    QMap<QString, QMenu*> m_submenus;
    QMultiHash<QMenu*, QPointer<QAction>> m_separators;
    bool m_filled = false;
};

} // namespace tilewright
