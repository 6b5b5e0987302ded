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

/// Commits an edit that yields layers, and selects those.
void commitLayerEdit(Shell& shell, MapSession& session, const QString& label,
                     const std::function<Result<LayerIds>(Map&)>& make) {
    Map map = session.map();
    const Result<LayerIds> made = make(map);
    if (!made)
        return shell.showError(made.error());
    session.document().commit(label, std::move(map));
    session.selectLayers(*made);
}

LayerIds onlyLayer(LayerId layer) {
    return {layer};
}

void commitAddedLayer(Shell& shell, MapSession& session, const Layer& layer) {
    const auto side = layer.as<GroupLayer>() ? LayerPlace::Side::Above : LayerPlace::Side::Inside;
    commitLayerEdit(shell, session, Tr::tr("Add Layer"), [&](Map& map) {
        return addLayer(map, layer, {side, session.currentLayer()}).map(onlyLayer);
    });
}

void setOnLayers(MapSession& session, const QString& label, LayerId layer, bool Layer::* flag,
                 bool on) {
    const LayerIds selected = session.selectedLayers();
    session.document().edit(label, [&](Map& map) {
        for (const LayerId id : selected.contains(layer) ? selected : onlyLayer(layer))
            map.editLayer(id)->*flag = on;
    });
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
                       commitLayerEdit(shell, session, Tr::tr("Duplicate Layer"), [&](Map& map) {
                           return duplicateLayers(map, session.selectedLayers());
                       });
                   });
    addLayerAction(shell, 20,
                   {"layer.group", Tr::tr("Group Layers"), "folder", Qt::CTRL | Qt::Key_J},
                   [&shell](MapSession& session) {
                       commitLayerEdit(shell, session, Tr::tr("Group Layers"), [&](Map& map) {
                           return groupLayers(map, session.selectedLayers()).map(onlyLayer);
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
    addLayerAction(shell, 20, {"layer.delete", Tr::tr("D&elete Layer"), "remove"},
                   [](MapSession& session) {
                       session.document().edit(Tr::tr("Delete Layer"), [&](Map& map) {
                           for (const LayerId layer : session.selectedLayers())
                               removeLayer(map, layer);
                       });
                   });
}

void addOrderActions(Shell& shell) {
    const auto addMove = [&shell](ActionSpec spec, StackStep step) {
        spec.enabledWhen = [step](const MapSession& session) {
            return canStepLayers(session.map(), session.selectedLayers(), step);
        };
        addLayerAction(shell, 30, spec, [&shell, step](MapSession& session) {
            const LayerIds layers = session.selectedLayers();
            commitLayerEdit(shell, session, Tr::tr("Move Layer"), [&](Map& map) {
                return stepLayers(map, layers, step).map([&] { return LayerIds(layers); });
            });
        });
    };
    addMove({"layer.raise", Tr::tr("R&aise Layer"), "up", Qt::CTRL | Qt::SHIFT | Qt::Key_Up},
            StackStep::Up);
    addMove({"layer.lower", Tr::tr("Lo&wer Layer"), "down", Qt::CTRL | Qt::SHIFT | Qt::Key_Down},
            StackStep::Down);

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

void commitLayerMove(Shell& shell, const LayerIds& layers, LayerPlace place) {
    commitLayerEdit(shell, *shell.session(), Tr::tr("Move Layer"), [&](Map& map) {
        return moveLayers(map, layers, place).map([&] { return LayerIds(layers); });
    });
}

void toggleLayerVisibility(MapSession& session, LayerId layer) {
    const bool visible = !session.map().layer(layer)->visible;
    setOnLayers(session, visible ? Tr::tr("Show Layer") : Tr::tr("Hide Layer"), layer,
                &Layer::visible, visible);
}

void toggleLayerLock(MapSession& session, LayerId layer) {
    const bool locked = !session.map().layer(layer)->locked;
    setOnLayers(session, locked ? Tr::tr("Lock Layer") : Tr::tr("Unlock Layer"), layer,
                &Layer::locked, locked);
}

void toggleSolo(MapSession& session, LayerId layer) {
    const bool alone = session.soloLayer() != layer;
    if (alone)
        session.setCurrentLayer(layer);
    session.setSoloLayer(alone ? layer : noLayer);
}

} // namespace tilewright
