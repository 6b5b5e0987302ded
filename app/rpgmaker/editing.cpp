#include "app/rpgmaker/editing.h"

#include "app/rpgmaker/project_state.h"
#include "app/state/auto_layer.h"
#include "app/state/file_limits.h"
#include "core/base/tr.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/edit_rules.h"

namespace tilewright {
namespace {

FileLimits makerFileLimits() {
    return {
        .apply = true,
        .withheld = {"edit.bake",         "layer.group",    "terrain.group",    "layer.addGrid",
                     "layer.addGroup",    "layer.addImage", "layer.addObjects", "layer.delete",
                     "layer.duplicate",   "layer.lower",    "layer.mergeDown",  "layer.raise",
                     "layer.rename",      "sheet.replace",  "terrain.earlier",  "terrain.later",
                     "terrain.meet",      "terrain.remove", "terrain.rename",   "terrain.sets",
                     "terrain.addSwatch", "tileset.link",   "tileset.share",    "layer.addRules",
                     "rules.learn",       "rules.scatter",  "rules.edge",       "rules.shadow",
                     "rules.depth"},
        // Terrains can be mirrored, as their borders are worked out again.
        .onlyForSelection = {"edit.flipHorizontally", "edit.flipVertically", "edit.rotateLeft",
                             "edit.rotateRight"}};
}

void explainRefusal(Shell& shell, MapSession& session, const Error& error) {
    Notice notice{.text = error.text(), .key = "rpgMaker.refusal", .session = &session};
    if (error.code == ErrorCode::Unsupported) {
        notice.text =
            Tr::tr("%1 To go beyond that, save it as a Tilewright map.").arg(error.text());
        notice.actionText = Tr::tr("Save As…");
        notice.action = [&shell] { shell.action("file.saveAs")->trigger(); };
    }
    shell.showNotice(notice);
}

void holdToItsFile(Shell& shell, MapSession& session) {
    const auto followFile = [&session] {
        session.data<FileLimits>() = isInMakerFile(session) ? makerFileLimits() : FileLimits();
    };
    followFile();
    QObject::connect(&session, &MapSession::fileChanged, &session, followFile);
    session.document().setGate([&shell, &session](const Map& before, Map& edited) {
        if (!hasFileLimits(&session))
            return true;
        const Result<void> admitted = rpgmaker::admitEdit(before, edited);
        if (!admitted)
            explainRefusal(shell, session, admitted.error());
        return admitted.has_value();
    });
}

LayerId groundLayerOf(const MapSession* session) {
    return session ? session->map().conventions->layerFor(session->map(), {}) : noLayer;
}

/// Choosing a layer of tiles other than the ground's is a choice by hand.
void addAutoLayer(Shell& shell) {
    QAction* action = shell.addAction(
        {.id = "rpgMaker.autoLayer",
         .text = Tr::tr("Auto Layer"),
         .icon = "auto-layer",
         .menu = Menu::Layer,
         .group = 60,
         .checkable = true,
         .enabledWhen =
             [](const MapSession& session) { return groundLayerOf(&session) != noLayer; },
         .hint = Tr::tr("Paint goes to the layer that it belongs on, and the eraser takes what is "
                        "on top. Choose a layer to work on that alone.")});
    shell.addToolButton(action, 10);
    const auto follow = [&shell, action] {
        const MapSession* session = shell.session();
        if (groundLayerOf(session) == noLayer)
            return action->setChecked(false);
        const QList<LayerId> planes = rpgmaker::layersWithRole(session->map(), GridRole::Tiles);
        if (planes.indexOf(session->currentLayer()) > 0)
            session->data<AutoLayer>().isOn = false;
        action->setChecked(session->data<AutoLayer>().isOn);
    };
    follow();
    QObject::connect(&shell.workspace(), &Workspace::currentChanged, action, follow);
    QObject::connect(&shell.workspace(), &Workspace::currentLayerChanged, action, follow);
    QObject::connect(action, &QAction::triggered, &shell, [&shell](bool isOn) {
        shell.session()->data<AutoLayer>().isOn = isOn;
        if (isOn)
            shell.session()->setCurrentLayer(groundLayerOf(shell.session()));
    });
}

/// These mean nothing in other maps.
void showMakerActions(Shell& shell) {
    const MapSession* session = shell.session();
    const auto show = [&shell](const QString& id, bool isShown) {
        if (QAction* action = shell.action(id))
            action->setVisible(isShown);
    };
    show("rpgMaker.autoLayer", groundLayerOf(session) != noLayer);
    show("view.passability", session && rpgmaker::makerConventionsFor(session->map()));
    show("tool.shadow",
         session && !rpgmaker::layersWithRole(session->map(), GridRole::Shadows).isEmpty());
}

} // namespace

void installMakerEditing(Shell& shell) {
    Workspace* workspace = &shell.workspace();
    QObject::connect(workspace, &Workspace::opened, &shell,
                     [&shell](MapSession* session) { holdToItsFile(shell, *session); });
    addAutoLayer(shell);
    QObject::connect(workspace, &Workspace::currentChanged, &shell,
                     [&shell] { showMakerActions(shell); });
    QObject::connect(&shell, &Shell::started, &shell, [&shell] { showMakerActions(shell); });
}

} // namespace tilewright
