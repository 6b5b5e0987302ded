#include "app/panels/layer_panel.h"

#include "app/panels/panel_parts.h"
#include "app/state/action_menu.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"

namespace tilewright {
namespace {

QToolButton* addLayerButton(Shell& shell) {
    QToolButton* button = iconButton("add", Tr::tr("Add Layer"));
    button->setEnabled(false);
    QObject::connect(shell.action("layer.addGrid"), &QAction::enabledChanged, button,
                     &QWidget::setEnabled);
    QObject::connect(button, &QToolButton::clicked, button, [&shell, button] {
        popUpActions(shell, *button,
                     {"layer.addGrid", "layer.addObjects", "layer.addImage", "layer.addGroup",
                      "layer.addRules"},
                     button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

} // namespace

LayerPanel::LayerPanel(Shell& shell)
    : m_shell(shell),
      m_opacity(new SliderField(Tr::tr("Opacity"), 0, 100, 100, "%")),
      m_tree(new LayerTree(shell)),
      m_empty(new EmptyState({})) {
    addContextMenu(shell, *m_tree,
                   {"layer.rename",
                    "layer.duplicate",
                    "layer.group",
                    "layer.mergeDown",
                    "layer.delete",
                    {},
                    "layer.raise",
                    "layer.lower",
                    {},
                    "layer.visible",
                    "layer.locked",
                    "layer.solo"});
    QBoxLayout* controls = layOutPanel(*this, {m_tree, m_empty});
    controls->addWidget(addLayerButton(shell));
    for (const char* id : {"layer.duplicate", "layer.mergeDown", "layer.delete"})
        controls->addWidget(iconButton(shell.action(id)));
    controls->addSpacing(4);
    controls->addWidget(m_opacity, 1);

    connect(m_opacity, &SliderField::valueEdited, this, &LayerPanel::setOpacity);
    connect(&shell.workspace(), &Workspace::currentChanged, this, &LayerPanel::showCurrent);
    connect(&shell.workspace(), &Workspace::currentLayerChanged, this, &LayerPanel::showCurrent);
    connect(&shell.workspace(), &Workspace::historyChanged, this, &LayerPanel::showCurrent);
    showCurrent();
}

void LayerPanel::renameCurrent() {
    m_tree->setFocus();
    m_tree->editItem(m_tree->currentItem());
}

void LayerPanel::showCurrent() {
    const Layer* layer = m_shell.session() ? m_shell.session()->layer() : nullptr;
    m_opacity->setValue(layer ? qRound(layer->opacity * 100) : 100);
    m_opacity->setEnabled(layer != nullptr);
    m_tree->setVisible(layer != nullptr);
    m_empty->setVisible(layer == nullptr);
    m_empty->setText(m_shell.session() ? Tr::tr("Add a layer to paint on.")
                                       : Tr::tr("Open a map to see its layers."));
}

void LayerPanel::setOpacity(int percent) {
    MapSession& session = *m_shell.session();
    const LayerId layer = session.currentLayer();
    session.document().edit(
        Tr::tr("Change Opacity"),
        [&](Map& map) {
            for (const LayerId each : outermostLayers(map, session.selectedLayers()))
                map.editLayer(each)->opacity = percent / 100.0;
        },
        "opacity " + QString::number(static_cast<int>(layer)));
}

} // namespace tilewright
