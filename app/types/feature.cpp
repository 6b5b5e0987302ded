#include "app/types/feature.h"

#include "app/state/file_limits.h"
#include "app/types/types_dialog.h"
#include "core/edit/objects/objects.h"
#include "core/edit/types/type_edits.h"
#include "core/model/typed_values.h"

namespace tilewright {
namespace {

std::optional<ObjectPlace> placeOfLoneObject(const MapSession& session) {
    if (session.selectedObjects().size() != 1)
        return std::nullopt;
    for (const Layer& layer : session.map().layers) {
        if (!objectsAmong(session.map(), layer.id, session.selectedObjects()).isEmpty())
            return ObjectPlace{layer.id, session.selectedObjects().first()};
    }
    return std::nullopt;
}

/// That of the selected object, or else the one that is chosen for placing.
QString typeOfInterest(const MapSession& session) {
    const std::optional<ObjectPlace> place = placeOfLoneObject(session);
    return place ? classOf(session.map().tileset,
                           objectsAmong(session.map(), place->layer, {place->object}).first())
                 : session.objectType();
}

} // namespace

void installTypes(Shell& shell) {
    const auto canHaveTypes = [](const MapSession& session) { return !hasFileLimits(&session); };
    shell.addMapAction(
        {.id = "types.edit",
         .text = Tr::tr("Edit Types…"),
         .icon = "types",
         .menu = Menu::Map,
         .group = 90,
         .order = -1,
         .enabledWhen = canHaveTypes,
         .hint = Tr::tr("Says which doors, enemies and other things your game has.")},
        [&shell](MapSession& session) { TypesDialog(shell, typeOfInterest(session)).exec(); });
    shell.addMapAction(
        {.id = "types.editChosen",
         .text = Tr::tr("Edit This Type…"),
         .icon = "types",
         .enabledWhen = canHaveTypes},
        [&shell](MapSession& session) { TypesDialog(shell, session.objectType()).exec(); });
    shell.addMapAction(
        {.id = "types.fromObject",
         .text = Tr::tr("Make a Type from This Object…"),
         .icon = "types",
         .menu = Menu::Edit,
         .group = 25,
         .order = 2,
         .enabledWhen =
             [canHaveTypes](const MapSession& session) {
                 return canHaveTypes(session) && session.selectedObjects().size() == 1;
             },
         .hint = Tr::tr("Its look and its values become what new objects of the type start with.")},
        [&shell](MapSession& session) {
            const ObjectPlace place = placeOfLoneObject(session).value_or(ObjectPlace());
            QString name;
            session.document().edit(Tr::tr("New Type"), [&](Map& map) {
                name = makeTypeOfObject(map, place.layer, place.object);
            });
            TypesDialog dialog(shell, name);
            dialog.editTypeName();
            dialog.exec();
        });
}

} // namespace tilewright
