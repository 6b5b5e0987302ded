#include "core/formats/tiled/moved_sheet.h"

#include "core/formats/tiled/parts/fields.h"
#include "core/formats/tiled/parts/sheet_entry.h"
#include "core/io/paths.h"

namespace tilewright::tiled {

void moveSheetLink(TileSheet& sheet, const QString& from, const QString& to) {
    const QString file = linkedFileOf(sheet, from);
    if (file.isEmpty())
        return;
    QJsonObject kept = keptIn(sheet.foreign);
    kept["source"] = to.isEmpty() ? file : pathToStore(file, to);
    sheet.foreign = keep(kept);
}

} // namespace tilewright::tiled
