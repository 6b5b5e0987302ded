#include "app/panels/layer_actions.h"

#include "app/state/background_edit.h"
#include "core/art/sheet_image.h"
#include "core/base/tr.h"
#include "core/edit/layers/layer_merge.h"

#include <QFileInfo>

namespace tilewright {
namespace {

bool hasLayer(const MapSession& session) {
    return session.layer() != nullptr;
}

/// Commits an edit that yields a layer, and makes that the current one.
void commitNewLayer(Shell& shell, MapSession& session, const QString& label,
                    const std::function<Result<LayerId>(Map&)>& make) {
    Map map = session.map();
    const Result<LayerId> made = make(map);
    if (!made)
        return shell.showError(made.error());
    session.document().commit(label, std::move(map));
    session.setCurrentLayer(*made);
}

void commitAddedLayer(Shell& shell, MapSession& session, const Layer& layer) {
    const auto side = layer.as<GroupLayer>() ? LayerPlace::Side::Above : LayerPlace::Side::Inside;
    commitNewLayer(shell, session, Tr::tr("Add Layer"),
                   [&](Map& map) { return addLayer(map, layer, {side, session.currentLayer()}); });
}

void addImageLayer(Shell& shell, MapSession& session) {
    const QString path = shell.chooseFileToOpen({Tr::tr("Add an Image Layer"), {imageFilter()}});
    if (path.isEmpty())
        return;
    const Layer layer{.name = QFileInfo(path).completeBaseName(),
                      .content = ImageLayer{{.path = path}}};
    shell.runJob(
        Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), &session,
        [path](Task&) { return decodeImage({.path = path}); },
        [&shell, &session, layer](const QImage&) { commitAddedLayer(shell, session, layer); });
}

void addCreatingActions(Shell& shell) {
    const auto add = [&shell](ActionSpec spec, const Layer& layer) {
        spec.menu = Menu::Layer;
        spec.group = 10;
        shell.addMapAction(spec, [&shell, layer](MapSession& session) {
            commitAddedLayer(shell, session, layer);
        });
    };
    add({"layer.addGrid", Tr::tr("Add &Tile Layer"), "layer-grid",
         Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        {.name = Tr::tr("Layer")});
    add({"layer.addObjects", Tr::tr("Add &Object Layer"), "layer-objects"},
        {.name = Tr::tr("Objects"), .content = ObjectLayer{}});
    shell.addMapAction({.id = "layer.addImage",
                        .text = Tr::tr("Add &Image Layer…"),
                        .icon = "layer-image",
                        .menu = Menu::Layer,
                        .group = 10},
                       [&shell](MapSession& session) { addImageLayer(shell, session); });
    add({"layer.addGroup", Tr::tr("Add &Group"), "folder"},
        {.name = Tr::tr("Group"), .content = GroupLayer{}});
}

QAction* addLayerAction(Shell& shell, int group, ActionSpec spec,
                        std::function<void(MapSession&)> run) {
    spec.menu = Menu::Layer;
    spec.group = group;
    if (!spec.enabledWhen)
        spec.enabledWhen = hasLayer;
    return shell.addMapAction(spec, std::move(run));
}

void addStackActions(Shell& shell) {
    addLayerAction(shell, 20,
                   {"layer.duplicate", Tr::tr("&Duplicate Layer"), "duplicate",
                    Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                   [&shell](MapSession& session) {
                       commitNewLayer(shell, session, Tr::tr("Duplicate Layer"), [&](Map& map) {
                           return duplicateLayer(map, session.currentLayer());
                       });
                   });
    addLayerAction(shell, 20,
                   {.id = "layer.mergeDown",
                    .text = Tr::tr("&Merge Down"),
                    .icon = "merge-down",
                    .enabledWhen =
                        [](const MapSession& session) {
                            return hasLayerToMergeInto(session.map(), session.currentLayer());
                        }},
                   [&shell](MapSession& session) {
                       commitLongEdit(shell, session, Tr::tr("Merge Down"),
                                      [layer = session.currentLayer()](Snapshot& state, Task&) {
                                          return mergeDown(state.map, layer);
                                      });
                   });
    addLayerAction(
        shell, 20, {"layer.delete", Tr::tr("D&elete Layer"), "remove"}, [](MapSession& session) {
            session.document().edit(Tr::tr("Delete Layer"),
                                    [&](Map& map) { removeLayer(map, session.currentLayer()); });
        });
}

void addOrderActions(Shell& shell) {
    const auto addMove = [&shell](ActionSpec spec, auto placeFor) {
        spec.enabledWhen = [placeFor](const MapSession& session) {
            return placeFor(session.map(), session.currentLayer()).has_value();
        };
        addLayerAction(shell, 30, spec, [&shell, placeFor](MapSession& session) {
            if (const std::optional<LayerPlace> place =
                    placeFor(session.map(), session.currentLayer()))
                commitLayerMove(shell, session.currentLayer(), *place);
        });
    };
    addMove({"layer.raise", Tr::tr("R&aise Layer"), "up", Qt::CTRL | Qt::SHIFT | Qt::Key_Up},
            placeAbove);
    addMove({"layer.lower", Tr::tr("Lo&wer Layer"), "down", Qt::CTRL | Qt::SHIFT | Qt::Key_Down},
            placeBelow);

    const auto addWalk = [&shell](const ActionSpec& spec, int step) {
        addLayerAction(shell, 30, spec, [step](MapSession& session) {
            session.setCurrentLayer(
                session.map()
                    .layers.value(session.map().layerIndex(session.currentLayer()) + step)
                    .id);
        });
    };
    addWalk({"layer.selectAbove", Tr::tr("Go to Layer Above"), {}, Qt::CTRL | Qt::Key_PageUp}, 1);
    addWalk({"layer.selectBelow", Tr::tr("Go to Layer Below"), {}, Qt::CTRL | Qt::Key_PageDown},
            -1);
}

void addLayerSwitch(Shell& shell, ActionSpec spec, void (*toggle)(MapSession&, LayerId),
                    bool (*isOn)(const MapSession&)) {
    spec.checkable = true;
    QAction* action = addLayerAction(shell, 40, spec, [toggle](MapSession& session) {
        toggle(session, session.currentLayer());
    });
    const auto follow = [&shell, action, isOn] {
        action->setChecked(shell.session() && hasLayer(*shell.session()) && isOn(*shell.session()));
    };
    QObject::connect(&shell.workspace(), &Workspace::currentChanged, action, follow);
    for (const auto signal : {&Workspace::historyChanged, &Workspace::currentLayerChanged,
                              &Workspace::soloLayerChanged})
        QObject::connect(&shell.workspace(), signal, action, follow);
}

} // namespace

void addLayerActions(Shell& shell) {
    addCreatingActions(shell);
    addStackActions(shell);
    addOrderActions(shell);
    addLayerSwitch(shell, {"layer.visible", Tr::tr("&Visible"), {}, Qt::CTRL | Qt::Key_H},
                   toggleLayerVisibility,
                   [](const MapSession& session) { return session.layer()->visible; });
    addLayerSwitch(shell, {"layer.locked", Tr::tr("&Locked"), {}, Qt::CTRL | Qt::Key_L},
                   toggleLayerLock,
                   [](const MapSession& session) { return session.layer()->locked; });
    addLayerSwitch(
        shell, {"layer.solo", Tr::tr("&Show Alone"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_H},
        toggleSolo,
        [](const MapSession& session) { return session.soloLayer() == session.currentLayer(); });
}

void commitLayerMove(Shell& shell, LayerId layer, LayerPlace place) {
    commitNewLayer(shell, *shell.session(), Tr::tr("Move Layer"), [&](Map& map) {
        return moveLayer(map, layer, place).map([layer] { return layer; });
    });
}

void toggleLayerVisibility(MapSession& session, LayerId layer) {
    const bool visible = !session.map().layer(layer)->visible;
    session.document().edit(visible ? Tr::tr("Show Layer") : Tr::tr("Hide Layer"),
                            [&](Map& map) { map.editLayer(layer)->visible = visible; });
}

void toggleLayerLock(MapSession& session, LayerId layer) {
    const bool locked = !session.map().layer(layer)->locked;
    session.document().edit(locked ? Tr::tr("Lock Layer") : Tr::tr("Unlock Layer"),
                            [&](Map& map) { map.editLayer(layer)->locked = locked; });
}

void toggleSolo(MapSession& session, LayerId layer) {
    const bool alone = session.soloLayer() != layer;
    if (alone)
        session.setCurrentLayer(layer);
    session.setSoloLayer(alone ? layer : noLayer);
}

} // namespace tilewright
