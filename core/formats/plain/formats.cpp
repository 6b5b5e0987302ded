#include "core/formats/plain/formats.h"

#include "core/base/tr.h"
#include "core/formats/plain/csv_export.h"
#include "core/formats/plain/json_export.h"

namespace tilewright {

QList<Format> plainFormats() {
    return {
        {.id = "json", .name = Tr::tr("Plain JSON"), .extensions = {"json"}, .write = exportJson},
        {.id = "csv", .name = Tr::tr("CSV per layer"), .extensions = {"csv"}, .write = exportCsv}};
}

} // namespace tilewright
