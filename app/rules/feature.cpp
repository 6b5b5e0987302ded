#include "app/rules/feature.h"

#include "app/rules/automapping.h"
#include "app/rules/learn_dialog.h"
#include "app/rules/rule_dialogs.h"
#include "app/rules/rules_panel.h"
#include "core/base/tr.h"
#include "core/edit/rules/rule_layer_edits.h"

#include <QDockWidget>
#include <QRandomGenerator>

namespace tilewright {
namespace {

void addEmptyRuleLayer(RuleFocus& focus, MapSession& session) {
    LayerId added = noLayer;
    const auto add = [&](Map& map) {
        return addLayerForRules(map, session.currentLayer()).map([&](LayerId id) { added = id; });
    };
    if (!focus.edit(Tr::tr("Add Layer"), add))
        return;
    focus.chooseLayer(added);
    focus.shell().showDock("rules");
}

void learnFromSelection(RuleFocus& focus, MapSession& session) {
    Shell& shell = focus.shell();
    if (!session.document().selection()) {
        QAction* select = shell.action("tool.selectRectangle");
        return shell.showNotice(
            {.text = Tr::tr(
                 "First decorate a patch by hand, on a layer above the ground, and select it."),
             .actionText = Tr::tr("Select"),
             .action = [select] { select->trigger(); },
             .session = &session});
    }
    LearnDialog dialog(shell, session);
    if (dialog.exec() != QDialog::Accepted)
        return;
    // Painting the watched layer is what shows the rules at work.
    if (const RuleSource* source = ruleSourceOf(session.map().layer(dialog.ruleLayer())))
        session.setCurrentLayer(source->watched);
    focus.chooseLayer(dialog.ruleLayer());
    shell.showDock("rules");
}

void rerollLayer(RuleFocus& focus) {
    if (!focus.source())
        return;
    RuleSource source = *focus.source();
    source.seed = QRandomGenerator::global()->bounded(1, 10'000'000);
    focus.edit(Tr::tr("Roll the Dice Again"),
               [&](Map& map) { return setRuleSource(map, focus.layer(), source); });
}

void addRuleActions(RuleFocus& focus) {
    Shell& shell = focus.shell();
    const QString menu = "layer.rules";
    shell.addMapAction({.id = "layer.addRules",
                        .text = Tr::tr("Add Rule Layer"),
                        .icon = "layer-rules",
                        .menu = Menu::Layer,
                        .group = 10,
                        .order = 1,
                        .hint = Tr::tr("A layer that decorates the current one by itself.")},
                       [&focus](MapSession& session) { addEmptyRuleLayer(focus, session); });
    shell.addSubmenu(
        {.id = menu, .text = Tr::tr("Rules"), .icon = "layer-rules", .menu = Menu::Layer});
    shell.addMapAction({.id = "rules.learn",
                        .text = Tr::tr("Rules from an Example…"),
                        .icon = "learn",
                        .submenu = menu,
                        .group = 10,
                        .hint = Tr::tr("Decorates the whole map as you decorated the selection.")},
                       [&focus](MapSession& session) { learnFromSelection(focus, session); });
    const auto addStartAction = [&](const QString& id, const QString& icon, RuleStart start) {
        shell.addMapAction({.id = id,
                            .text = nameOfStart(start) + u'…',
                            .icon = icon,
                            .submenu = menu,
                            .group = 10},
                           [&focus, start](MapSession&) { askForStart(focus, start); });
    };
    addStartAction("rules.scatter", "scatter", RuleStart::Scatter);
    addStartAction("rules.edge", "outlined", RuleStart::AlongEdge);
    addStartAction("rules.shadow", "shadow", RuleStart::Shadow);
    addStartAction("rules.depth", "filled", RuleStart::Depth);

    const auto addLayerCommand = [&](ActionSpec spec, const std::function<void()>& run) {
        spec.submenu = menu;
        spec.group = 20;
        spec.enabledWhen = [](const MapSession& session) {
            return std::ranges::any_of(session.map().layers, [](const Layer& layer) {
                return ruleSourceOf(&layer) != nullptr;
            });
        };
        shell.addAction(spec, run);
    };
    addLayerCommand({"rules.edit", Tr::tr("Edit Rules"), "layer-rules"},
                    [&shell] { shell.showDock("rules"); });
    addLayerCommand({"rules.why", Tr::tr("Why This Tile?"), "help"}, [&focus] { focus.askWhy(); });
    addLayerCommand({"rules.reroll", Tr::tr("Roll the Dice Again"), "dice"},
                    [&focus] { rerollLayer(focus); });
    addLayerCommand({"rules.settings", Tr::tr("Rule Layer Settings…"), "settings"},
                    [&focus] { askForLayerSettings(focus); });
}

} // namespace

void installRules(Shell& shell) {
    auto* focus = new RuleFocus(shell);
    addRuleActions(*focus);
    installAutomapping(shell);
    QDockWidget* dock = shell.addDock({.id = "rules",
                                       .title = Tr::tr("Rules"),
                                       .place = DockPlace::Palette,
                                       .shownAtFirst = false},
                                      new RulesPanel(*focus));
    QObject::connect(dock, &QDockWidget::visibilityChanged, focus, &RuleFocus::setShown);
    shell.addCanvasOverlay([focus](QPainter& painter, const MapSession& session, const Map& map) {
        focus->paintOverlay(painter, session, map);
    });
    QObject::connect(&shell.workspace(), &Workspace::currentLayerChanged, dock, [&shell, dock] {
        if (dock->isHidden() && ruleSourceOf(shell.session()->layer()))
            shell.showDock("rules");
    });
}

} // namespace tilewright
