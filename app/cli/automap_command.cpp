#include "app/cli/automap_command.h"

#include "app/cli/map_arguments.h"
#include "core/automap/automapper.h"
#include "core/automap/rules_file.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace tilewright {
namespace {

Result<void> runAutomap(Invocation& call) {
    TW_ASSIGN(const auto seed, call.integer("seed", 0));
    const QString path = QFileInfo(call.argument(0)).absoluteFilePath();
    Task reading;
    TW_ASSIGN(const auto rules, automap::readRules(call.argument(1), path, reading));
    for (const QString& warning : reading.warnings())
        call.task().warn(warning);
    return changeMap(call, [&](Map& map) {
        return automap::applyRules(
            map, rules, {.mapPath = path, .seed = static_cast<std::uint32_t>(seed.value_or(0))},
            call.task());
    });
}

} // namespace

Command automapCommand() {
    return {"automap",
            Tr::tr("Applies Tiled's automapping rules."),
            {mapArgument(), {"RULES", Tr::tr("A rules.txt, or one rule map.")}},
            {{"seed", Tr::tr("The same seed gives the same pattern; 0 by default."), "N"}},
            "level.tmx rules.txt",
            runAutomap};
}

} // namespace tilewright
