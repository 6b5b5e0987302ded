#include "app/cli/terrain_command.h"

#include "app/cli/map_arguments.h"
#include "core/base/tr.h"
#include "core/edit/tileset/swatches.h"
#include "core/model/find_by_id.h"

#include <QColor>

namespace tilewright {
namespace {

Result<void> runAddTerrain(Invocation& call) {
    const QString name = call.argument(1).simplified();
    const QString digits = call.text("color").remove(u'#');
    const QColor color = QColor::fromString(u'#' + digits);
    if (name.isEmpty())
        return call.misuse(Tr::tr("The terrain needs a name."));
    if (call.has("color") && (digits.size() != 6 || !color.isValid()))
        return call.misuse(Tr::tr("--color takes six hexadecimal digits, such as 8a6f4d."));
    return changeMap(call, [&](Map& map) -> Result<void> {
        if (findByName(map.tileset.terrains, name))
            return fail(ErrorCode::InvalidArgument,
                        Tr::tr("There is already a terrain called “%1”.").arg(name),
                        call.argument(0));
        Terrain terrain = newSwatch(map, name);
        terrain.solid = call.has("solid");
        if (color.isValid())
            terrain.swatch = color.rgb();
        TW_TRY(map.tileset.addTerrain(terrain));
        return {};
    });
}

} // namespace

Command addTerrainCommand() {
    return {"add-terrain",
            Tr::tr("Adds a terrain without art, which shows as squares of one colour."),
            {mapArgument(), {"NAME", Tr::tr("The terrain's name.")}},
            {{"color", Tr::tr("Its colour. One is chosen by default."), "RRGGBB"},
             {"solid", Tr::tr("Exports give it collision")}},
            "level.twmap wall --color 8a6f4d --solid",
            runAddTerrain};
}

} // namespace tilewright
