#include "core/formats/rpgmaker/data/codec.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/rpgmaker/data/json_codec.h"
#include "core/formats/rpgmaker/data/ruby_codec.h"

namespace tilewright::rpgmaker {

std::unique_ptr<Codec> Codec::of(Maker maker) {
    return usesJson(maker) ? jsonCodec() : rubyCodec(maker);
}

tl::unexpected<Error> badField(const QString& field, const DataFile& file) {
    return fail(
        ErrorCode::Malformed,
        Tr::tr("The file is not as RPG Maker writes it: “%1” is missing or damaged.").arg(field),
        file.path);
}

Result<void> checkValueCount(const MapRecord& map, qint64 count, const DataFile& file) {
    TW_TRY(limits::checkMapSize(map.size.width, map.size.height, file.path));
    TW_TRY(limits::checkLayerCount(qint64{map.planes} + 1, file.path));
    if (count >= map.size.area() * map.planes)
        return {};
    return fail(ErrorCode::Malformed,
                Tr::tr("The map is %1x%2 cells, but its data holds only %3 of %4 values.")
                    .arg(map.size.width)
                    .arg(map.size.height)
                    .arg(count)
                    .arg(map.size.area() * map.planes),
                file.path);
}

} // namespace tilewright::rpgmaker
