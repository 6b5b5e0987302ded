#include "app/properties/feature.h"

#include "app/properties/properties_panel.h"
#include "app/properties/shape_chooser.h"

namespace tilewright {

void installProperties(Shell& shell) {
    using Topic = PropertiesPanel::Topic;
    auto* panel = new PropertiesPanel(shell);
    shell.addDock({"properties", Tr::tr("Properties"), DockPlace::Details}, panel);
    const auto addTopicAction = [&](const ActionSpec& spec, Topic topic) {
        shell.addMapAction(spec, [&shell, panel, topic](MapSession&) {
            shell.showDock("properties");
            panel->showTopic(topic);
        });
    };
    addTopicAction({.id = "map.properties",
                    .text = Tr::tr("Map &Properties"),
                    .icon = "settings",
                    .menu = Menu::Map,
                    .group = 90},
                   Topic::Map);
    addTopicAction({.id = "layer.properties",
                    .text = Tr::tr("Layer &Properties"),
                    .icon = "settings",
                    .menu = Menu::Layer,
                    .group = 95},
                   Topic::Layer);
    addTopicAction({.id = "terrain.properties",
                    .text = Tr::tr("Terrain &Properties"),
                    .icon = "settings",
                    .menu = Menu::Terrain,
                    .group = 20,
                    .order = 9},
                   Topic::Brush);
    const auto hasObjects = [](const MapSession& session) {
        return !session.selectedObjects().isEmpty();
    };
    addTopicAction({.id = "object.properties",
                    .text = Tr::tr("Object Properties"),
                    .icon = "settings",
                    .menu = Menu::Edit,
                    .group = 25,
                    .order = 1,
                    .enabledWhen = hasObjects},
                   Topic::Objects);
    shell.addMapAction({.id = "object.rename",
                        .text = Tr::tr("Rename Object"),
                        .icon = "rename",
                        .enabledWhen = hasObjects},
                       [&shell, panel](MapSession&) {
                           shell.action("object.properties")->trigger();
                           panel->editFirstField();
                       });
    // The map's page is the shortest, and so the calmest to start with.
    QObject::connect(&shell, &Shell::started, panel, [panel] { panel->showTopic(Topic::Map); });
    addTopicAction({.id = "cell.inspect",
                    .text = Tr::tr("&Inspect Cells"),
                    .icon = "info",
                    .menu = Menu::Map,
                    .group = 80},
                   Topic::Cell);
    shell.addMapAction(
        {.id = "cell.chooseShape",
         .text = Tr::tr("C&hoose Shape…"),
         .icon = "pin",
         .shortcut = Qt::Key_K,
         .menu = Menu::Map,
         .group = 80,
         .hint = Tr::tr("Pins a shape on the cell under the pointer, or on the one selected.")},
        [&shell](MapSession& session) {
            if (const std::optional<CellPos> cell = cellOfInterest(session))
                chooseShape(shell, session, *cell, QCursor::pos());
            else
                shell.showInfo(Tr::tr("Point at a cell of the current layer."));
        });
}

} // namespace tilewright
