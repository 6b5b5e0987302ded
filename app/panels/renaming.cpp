#include "app/panels/renaming.h"

#include "core/base/tr.h"

#include <QApplication>

namespace tilewright {

void addRenameAction(Shell& shell, QWidget& layers, QWidget& terrains, QWidget& tiles) {
    // The actions that rename what was chosen last. The first that is enabled is the one.
    const auto candidates = std::make_shared<QStringList>();
    QAction* rename = shell.addMapAction(
        {.id = "edit.rename",
         .text = Tr::tr("Rename"),
         .icon = "rename",
         .shortcut = Qt::Key_F2,
         .menu = Menu::Edit,
         .group = 25,
         .hint = Tr::tr("Renames the layer, terrain, stamp or object that was chosen last.")},
        [&shell, candidates](MapSession&) {
            for (const QString& id : *candidates + QStringList("layer.rename")) {
                if (shell.action(id)->isEnabled())
                    return shell.action(id)->trigger();
            }
        });

    const Workspace* workspace = &shell.workspace();
    const auto choosing = [candidates](const QStringList& ids) {
        return [=] { *candidates = ids; };
    };
    QObject::connect(workspace, &Workspace::currentChanged, rename, choosing({}));
    QObject::connect(workspace, &Workspace::currentLayerChanged, rename, choosing({}));
    QObject::connect(workspace, &Workspace::stampChanged, rename,
                     choosing({"terrain.rename", "stamp.rename"}));
    QObject::connect(workspace, &Workspace::selectedObjectsChanged, rename,
                     choosing({"object.rename"}));

    // A click on what is chosen already changes nothing, and choosing a stamp may change the layer.
    const QList<std::pair<QWidget*, QString>> panels{
        {&layers, "layer.rename"}, {&terrains, "terrain.rename"}, {&tiles, "stamp.rename"}};
    QObject::connect(qApp, &QApplication::focusChanged, rename,
                     [panels, candidates](QWidget* left, QWidget* entered) {
                         for (const QWidget* widget : {left, entered}) {
                             for (const auto& [panel, id] : panels) {
                                 if (widget && panel->isAncestorOf(widget))
                                     *candidates = {id};
                             }
                         }
                     });
}

} // namespace tilewright
