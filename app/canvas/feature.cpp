#include "app/canvas/feature.h"

#include "app/canvas/camera_frame.h"
#include "app/canvas/map_canvas.h"
#include "app/canvas/minimap.h"
#include "app/state/shell.h"
#include "core/base/tr.h"

namespace tilewright {

void installCanvas(Shell& shell) {
    shell.setTabFactory([&shell](MapSession& session) { return new MapCanvas(session, shell); });
    shell.addDock({"minimap", Tr::tr("Minimap"), DockPlace::Details, false},
                  new Minimap(shell.workspace()));
    shell.addViewSwitch(
        ViewOption::References,
        {.id = "view.references", .text = Tr::tr("References and Paths"), .icon = "link"});
    shell.addViewSwitch(ViewOption::Parallax, {.id = "view.parallax", .text = Tr::tr("Parallax")});
    addCameraFrame(shell);

    const auto addZoom = [&shell](ActionSpec spec, void (*change)(Viewport&)) {
        spec.menu = Menu::View;
        spec.group = 10;
        shell.addMapAction(std::move(spec),
                           [change](MapSession& session) { change(session.viewport()); });
    };
    addZoom({"view.zoomIn", Tr::tr("Zoom &In"), "zoom-in", Qt::CTRL | Qt::Key_Plus,
             Qt::CTRL | Qt::Key_Equal},
            [](Viewport& viewport) { viewport.setZoom(viewport.steppedZoom(1)); });
    addZoom({"view.zoomOut", Tr::tr("Zoom &Out"), "zoom-out", Qt::CTRL | Qt::Key_Minus},
            [](Viewport& viewport) { viewport.setZoom(viewport.steppedZoom(-1)); });
    addZoom({"view.actualSize", Tr::tr("&Actual Size"), {}, Qt::CTRL | Qt::Key_0},
            [](Viewport& viewport) { viewport.setZoom(1); });
    addZoom({"view.fit", Tr::tr("&Fit Map"), "zoom-fit", Qt::CTRL | Qt::Key_Slash},
            [](Viewport& viewport) { viewport.fit(); });
}

} // namespace tilewright
