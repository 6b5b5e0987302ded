#include "app/state/action_menu.h"

namespace tilewright {

void popUpActions(Shell& shell, QWidget& parent, const QStringList& actionIds, QPoint point) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& id : actionIds) {
        if (id.isEmpty())
            menu->addSeparator();
        else if (QAction* action = shell.action(id))
            menu->addAction(action);
    }
    menu->popup(point);
}

} // namespace tilewright
