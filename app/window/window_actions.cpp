#include "app/window/window_actions.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"

namespace tilewright {
namespace {

constexpr auto panelsMenu = "view.panels";

void addHistoryActions(Shell& shell) {
    QAction* undo = shell.addMapAction(
        {.id = "edit.undo",
         .text = Tr::tr("&Undo"),
         .icon = "undo",
         .shortcut = Qt::CTRL | Qt::Key_Z,
         .menu = Menu::Edit,
         .group = 10,
         .enabledWhen = [](const MapSession& session) { return session.document().canUndo(); }},
        [](MapSession& session) { session.document().undo(); });
    QAction* redo = shell.addMapAction(
        {.id = "edit.redo",
         .text = Tr::tr("&Redo"),
         .icon = "redo",
         .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
         .alternativeShortcut = Qt::CTRL | Qt::Key_Y,
         .menu = Menu::Edit,
         .group = 10,
         .enabledWhen = [](const MapSession& session) { return session.document().canRedo(); }},
        [](MapSession& session) { session.document().redo(); });

    const auto nameSteps = [&shell, undo, redo] {
        if (shell.workspace().overview()) {
            for (QAction* action : {undo, redo})
                action->setText(shell.workspace().standInFor(action->objectName())->text());
            return;
        }
        const Document* document = shell.session() ? &shell.session()->document() : nullptr;
        const auto step = [document](int ahead) {
            return withoutMnemonics(
                document->history().label(document->history().position() + ahead));
        };
        undo->setText(document && document->canUndo() ? Tr::tr("&Undo %1").arg(step(0))
                                                      : Tr::tr("&Undo"));
        redo->setText(document && document->canRedo() ? Tr::tr("&Redo %1").arg(step(1))
                                                      : Tr::tr("&Redo"));
    };
    QObject::connect(&shell.workspace(), &Workspace::historyChanged, undo, nameSteps);
    QObject::connect(&shell.workspace(), &Workspace::overviewChanged, undo, nameSteps);
    QObject::connect(&shell.workspace(), &Workspace::currentChanged, undo, nameSteps);
}

void addTabActions(Shell& shell) {
    const auto addStep = [&shell](const QString& id, const QString& text, QKeyCombination key,
                                  QKeyCombination otherKey, int step) {
        shell.addMapAction(
            {.id = id,
             .text = text,
             .shortcut = key,
             .alternativeShortcut = otherKey,
             .menu = Menu::View,
             .group = 70},
            [&shell, step](MapSession& session) {
                const QList<MapSession*>& open = shell.workspace().sessions();
                shell.workspace().setCurrent(
                    open[(open.indexOf(&session) + step + open.size()) % open.size()]);
            });
    };
    addStep("view.nextMap", Tr::tr("&Next Map"), Qt::CTRL | Qt::Key_Tab, Qt::ALT | Qt::Key_Right,
            1);
    addStep("view.previousMap", Tr::tr("Pre&vious Map"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab,
            Qt::ALT | Qt::Key_Left, -1);
}

void addClosingActions(Shell& shell) {
    shell.addMapAction({.id = "file.close",
                        .text = Tr::tr("&Close"),
                        .shortcut = Qt::CTRL | Qt::Key_W,
                        .menu = Menu::File,
                        .group = 90},
                       [&shell](MapSession& session) { shell.closeSession(session); });
    shell
        .addAction({.id = "file.quit",
                    .text = Tr::tr("&Quit"),
                    .shortcut = Qt::CTRL | Qt::Key_Q,
                    .menu = Menu::File,
                    .group = 90,
                    .order = 9},
                   [&shell] { shell.window()->close(); })
        ->setMenuRole(QAction::QuitRole);
}

} // namespace

void addWindowActions(Shell& shell, DockLayout& docks) {
    addHistoryActions(shell);
    addTabActions(shell);
    addClosingActions(shell);
    shell.addViewSwitch(ViewOption::Grid,
                        {"view.grid", Tr::tr("&Grid"), "grid", Qt::CTRL | Qt::Key_G});
    shell.addViewSwitch(ViewOption::DimOtherLayers,
                        {"view.dimOtherLayers", Tr::tr("&Dim Other Layers"), {}, Qt::Key_H});
    shell.addViewSwitch(ViewOption::Pins, {"view.pins", Tr::tr("Pinned &Shapes"), "pin"});
    shell.addViewSwitch(ViewOption::Misfits,
                        {"view.misfits", Tr::tr("Tiles T&hat Do Not Fit"), "warning"});
    shell.addViewSwitch(ViewOption::Passability, {"view.passability", Tr::tr("Passa&bility")});
    shell.addViewSwitch(ViewOption::Animation, {"view.animation", Tr::tr("Ani&mation")});
    shell.addSubmenu(
        {.id = panelsMenu, .text = Tr::tr("&Panels"), .menu = Menu::View, .group = 80});
    shell.addAction({.id = "view.resetPanels",
                     .text = Tr::tr("&Reset Panels"),
                     .submenu = panelsMenu,
                     .group = 90},
                    [&docks] { docks.reset(); });
}

void addPanelAction(Shell& shell, QDockWidget& dock) {
    QAction* action = shell.addAction({.id = "panel." + dock.objectName(),
                                       .text = dock.windowTitle(),
                                       .submenu = panelsMenu,
                                       .checkable = true});
    QObject::connect(dock.toggleViewAction(), &QAction::toggled, action, &QAction::setChecked);
    QObject::connect(action, &QAction::triggered, &dock, [&dock](bool shown) {
        dock.setVisible(shown);
        dock.raise();
    });
}

} // namespace tilewright
