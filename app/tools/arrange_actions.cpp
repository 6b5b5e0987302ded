#include "app/tools/arrange_actions.h"

#include "core/base/tr.h"
#include "core/edit/objects/arrangement.h"
#include "core/tools/menu_edits.h"

namespace tilewright {

QMenu* addArrangeActions(Shell& shell, ToolInput& input) {
    const QString submenu = QStringLiteral("object.arrange");
    QMenu* menu = shell.addSubmenu({.id = submenu,
                                    .text = Tr::tr("Align Objects"),
                                    .icon = "align-left",
                                    .menu = Menu::Edit,
                                    .group = 30,
                                    .order = 9});
    const auto add = [&](ActionSpec spec, int least, const ObjectsEdit& edit) {
        spec.submenu = submenu;
        spec.enabledWhen = [least](const MapSession& session) {
            return session.selectedObjects().size() >= least;
        };
        shell.addMapAction(spec, [&input, label = spec.text, edit](MapSession&) {
            input.perform(
                [&](SessionHost& host, Toolbox&) { editSelectedObjects(host, label, edit); });
        });
    };
    const auto addAlign = [&](const char* id, const QString& text, const char* icon,
                              Qt::AlignmentFlag side) {
        const int group = (side & Qt::AlignHorizontal_Mask) != 0 ? 10 : 20;
        add({.id = id, .text = text, .icon = icon, .group = group}, 2,
            [side](Map& map, LayerId layer, const ObjectIds& ids) {
                alignObjects(map, layer, ids, side);
            });
    };
    const auto addDistribute = [&](const char* id, const QString& text, const char* icon,
                                   Qt::Orientation way) {
        add({.id = id, .text = text, .icon = icon, .group = 30}, 3,
            [way](Map& map, LayerId layer, const ObjectIds& ids) {
                distributeObjects(map, layer, ids, way);
            });
    };
    addAlign("object.alignLeft", Tr::tr("Align Left"), "align-left", Qt::AlignLeft);
    addAlign("object.alignCenter", Tr::tr("Align Centres"), "align-center", Qt::AlignHCenter);
    addAlign("object.alignRight", Tr::tr("Align Right"), "align-right", Qt::AlignRight);
    addAlign("object.alignTop", Tr::tr("Align Top"), "align-top", Qt::AlignTop);
    addAlign("object.alignMiddle", Tr::tr("Align Middles"), "align-middle", Qt::AlignVCenter);
    addAlign("object.alignBottom", Tr::tr("Align Bottom"), "align-bottom", Qt::AlignBottom);
    addDistribute("object.distributeHorizontally", Tr::tr("Distribute Horizontally"),
                  "distribute-horizontal", Qt::Horizontal);
    addDistribute("object.distributeVertically", Tr::tr("Distribute Vertically"),
                  "distribute-vertical", Qt::Vertical);
    return menu;
}

} // namespace tilewright
